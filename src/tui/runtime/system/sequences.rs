//! Cuts a terminal's bytes into whole keys, clicks and pastes, however they are split over reads.
//!
//! `terminput` says what each means. crossterm's own reader takes a sequence that is cut after its
//! first byte for `Esc` and some letters, and cannot be got out of a paste.

use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

use crate::scenario::Scenario;

const ESC: u8 = 0x1b;
const CTRL_C: u8 = 0x03;
const PASTE: [&[u8]; 2] = [b"\x1b[200~", b"\x1b[201~"];
/// How long an `ESC` waits to become a sequence, and a Ctrl-C in a paste for the paste to end.
const SHORT_WAIT: Duration = Duration::from_millis(200);
/// How long the rest of a sequence may take.
const LONG_WAIT: Duration = Duration::from_secs(2);

#[derive(Default)]
pub(super) struct Sequences {
    /// The start of a key, or of a paste.
    pending: Vec<u8>,
    /// When to stop waiting for the rest.
    deadline: Option<Instant>,
    last_byte: u8,
    /// Until when the rest of a sequence may still come, after its `ESC` was taken for a key.
    tail_until: Option<Instant>,
}

impl Sequences {
    pub(super) fn deadline(&self) -> Option<Instant> {
        self.deadline
    }

    /// Takes the bytes of one read, or none if the deadline has come.
    pub(super) fn feed(&mut self, bytes: &[u8], now: Instant) -> Vec<Event> {
        let mut events = Vec::new();
        // Alt and a letter come in one read, so `ESC` before another read's letter was `Esc`.
        let is_esc =
            self.pending == [ESC] && bytes.first().is_some_and(|byte| !b"[O".contains(byte));
        if is_esc || self.deadline.is_some_and(|deadline| deadline <= now) {
            self.tail_until = (self.pending == [ESC]).then(|| now + LONG_WAIT);
            events.extend(self.give_up());
        }
        // Nobody types two keys in one read, so these are the rest of that, and no commands.
        let is_late = !bytes.is_empty() && self.tail_until.take().is_some_and(|until| now < until);
        if is_late && matches!(bytes, [b'[' | b'O', _, ..]) {
            self.pending = vec![ESC];
        }
        for &byte in bytes {
            self.take(byte, now, &mut events);
        }
        events
    }

    fn give_up(&mut self) -> Option<Event> {
        self.deadline = None;
        match &std::mem::take(&mut self.pending)[..] {
            [ESC] => Some(Event::Key(KeyCode::Esc.into())),
            paste if paste.starts_with(PASTE[0]) => {
                Some(Event::Key(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL)))
            }
            _ => None,
        }
    }

    fn take(&mut self, byte: u8, now: Instant, events: &mut Vec<Event>) {
        let follows_return = std::mem::replace(&mut self.last_byte, byte) == b'\r';
        if self.pending.starts_with(PASTE[0]) {
            return events.extend(self.take_pasted(byte, now));
        }
        // A control key is never part of a sequence, except as the end of a string.
        let is_string = matches!(self.pending[..], [ESC, b']' | b'P' | b'_', ..]);
        if byte < b' ' && !(is_string && [ESC, 0x07].contains(&byte)) {
            events.extend(self.give_up());
        }
        self.pending.push(byte);
        let is_whole = match self.pending[..] {
            [ESC] | [ESC, b'[' | b'O'] | [ESC, b'[', b'['] => false,
            [ESC, b'[', b'M', ref click @ ..] => click.len() == 3,
            [ESC, b'[', .., last] => last >= b'@' && self.pending != PASTE[0],
            [ESC, b']' | b'P' | b'_', ref string @ ..] => {
                string.ends_with(b"\x07") || string.ends_with(b"\x1b\\")
            }
            ref text => str::from_utf8(text).err().is_none_or(|error| error.error_len().is_some()),
        };
        let wait = if self.pending == [ESC] { SHORT_WAIT } else { LONG_WAIT };
        self.deadline = (!is_whole && self.pending != PASTE[0]).then(|| now + wait);
        if is_whole {
            events.extend(meaning(&self.pending).filter(|_| !(follows_return && byte == b'\n')));
            self.pending.clear();
        }
    }

    fn take_pasted(&mut self, byte: u8, now: Instant) -> Option<Event> {
        // Past the limit the text will be refused, and only its end still matters.
        if self.pending.len() > Scenario::MAX_BYTES + 64 {
            self.pending.remove(self.pending.len() - PASTE[1].len());
        }
        self.pending.push(byte);
        self.deadline = self.deadline.or((byte == CTRL_C).then(|| now + SHORT_WAIT));
        let text =
            String::from_utf8_lossy(self.pending[PASTE[0].len()..].strip_suffix(PASTE[1])?).into();
        (self.pending, self.deadline) = (Vec::new(), None);
        Some(Event::Paste(text))
    }
}

fn meaning(sequence: &[u8]) -> Option<Event> {
    // The keypad has sequences of its own, and its Enter may also come as a line feed.
    let plain = match *sequence {
        [b'\n'] => b"\r",
        [ESC, b']' | b'P' | b'_', ..] => return None,
        [ESC, b'O', key @ (b'M' | b'j'..=b'y')] => &[key - 0x40],
        _ => sequence,
    };
    // A malformed sequence must not end the reading of keys, even if the parser panics on it.
    let event = std::panic::catch_unwind(|| terminput::Event::parse_from(plain)).ok()?.ok()??;
    terminput_crossterm::to_crossterm(event).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The events from reads that come 50 ms apart, and then from a long silence.
    fn events(reads: &[&[u8]]) -> Vec<Event> {
        let (mut sequences, start) = (Sequences::default(), Instant::now());
        let times = (0..).map(|read| start + Duration::from_millis(50) * read);
        let events: Vec<Event> =
            reads.iter().zip(times).flat_map(|(read, now)| sequences.feed(read, now)).collect();
        [events, sequences.feed(&[], start + LONG_WAIT * 9)].concat()
    }

    fn key(code: KeyCode) -> Event {
        Event::Key(code.into())
    }

    #[test]
    fn a_split_anywhere_changes_nothing() {
        let bytes = "\x1b[A한\x1b[1;2C\x1b[<0;5;6M\x1b[200~q\x03\x1b[201~\x1bOM".as_bytes();
        let whole = events(&[bytes]);
        assert_eq!(
            (whole.len(), &whole[4], &whole[5]),
            (6, &Event::Paste("q\x03".into()), &key(KeyCode::Enter))
        );
        for cut in 0..bytes.len() {
            assert_eq!(events(&[&bytes[..cut], &bytes[cut..]]), whole, "{cut}");
        }
    }

    #[test]
    fn unknown_and_unfinished_sequences_do_nothing() {
        assert_eq!(
            events(&[b"\x1b[?99;1zj\x1b]11;rgb:0/0/0\x1b\\\x1b[1;"]),
            [key(KeyCode::Char('j'))]
        );
    }

    #[test]
    fn the_rest_of_a_sequence_is_no_commands_even_if_it_comes_late() {
        let reads: [&[u8]; 8] = [b"\x1b", b"", b"", b"", b"", b"", b"", b"[C"];
        assert_eq!(events(&reads), [KeyCode::Esc, KeyCode::Right].map(key));
    }

    #[test]
    fn esc_alone_is_a_key() {
        assert_eq!(
            events(&[b"\x1b", b"q", b"\x1b\x1b"]),
            [KeyCode::Esc, KeyCode::Char('q'), KeyCode::Esc, KeyCode::Esc].map(key)
        );
    }
}
