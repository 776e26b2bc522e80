//! Splits the bytes from a Unix terminal into keys, mouse events and pastes. This module finds
//! where each escape sequence ends, and the `terminput` crate decodes it.
//!
//! The byte `ESC` is ambiguous: it is both the `Esc` key and the start of an escape sequence. As in
//! vim and tmux, the parser waits for the rest of a sequence until a deadline, which later bytes do
//! not extend. If nothing has followed by then, the byte was the `Esc` key.
//!
//! The wait is longer while a cursor report is expected. That is the terminal's reply,
//! `ESC [ row ; column R`, to the question of where its cursor is. A slow connection may split the
//! report anywhere, and its parts must not be taken for key presses.
//!
//! The incremental parsers of crossterm and termina are not used, because they have no such wait.
//! They read a sequence that is split after its first byte as `Esc` and some letters, and they
//! offer no way out of a paste whose end marker never arrives.

use std::mem;
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

use super::cursor_report::CursorReport;
use crate::scenario::Scenario;

const ESC: u8 = 0x1b;
const CTRL_C: u8 = 0x03;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// How long to wait for the rest of an escape sequence after an `ESC`. It is also how long to wait
/// for the end of a paste after a Ctrl-C inside it, before the paste is abandoned.
const WAIT: Duration = Duration::from_millis(50);
/// How long to wait after an `ESC` while a cursor report is expected, since a slow connection may
/// split the report just after its `ESC`. Some terminals never send the report, so once this wait
/// has run out, every later `ESC` gets the ordinary [`WAIT`].
const WAIT_FOR_REPORT: Duration = Duration::from_secs(1);

/// An incremental parser of terminal input.
#[derive(Default)]
pub(super) struct Sequences {
    /// The bytes received so far of an unfinished escape sequence, UTF-8 character or paste.
    pending: Vec<u8>,
    /// When to stop waiting for the rest of the unfinished input. The caller must call `feed` at
    /// this time even if no bytes have arrived. `None` means that there is no time limit.
    pub deadline: Option<Instant>,
    /// The previous byte, which is kept in order to recognise CR LF.
    last_byte: u8,
    /// The finished events that `feed` has not returned yet.
    events: Vec<Event>,
    /// `Some` from the time that a cursor report is requested until the report has arrived.
    awaited_report: Option<AwaitedReport>,
    reported_column: Option<u16>,
}

/// What is known of a cursor report that has been requested and has not fully arrived.
#[derive(Default)]
struct AwaitedReport {
    /// The bytes that looked like the start of the report when a deadline passed, and those that
    /// have continued it since. This is empty if nothing has been set aside.
    start: Vec<u8>,
    /// Whether `start` was a lone `ESC` when it was set aside. That `ESC` has already been emitted
    /// as the `Esc` key, so the bytes after it may be either key presses or the rest of the report.
    began_as_key: bool,
    /// Whether a deadline has passed without the report. If so, `WAIT_FOR_REPORT` is no longer
    /// used.
    has_waited_in_vain: bool,
}

/// Whether the pending bytes form a complete key or escape sequence.
enum State {
    /// More bytes are needed.
    Partial,
    /// The bytes are one complete character or escape sequence.
    Whole,
    /// The last byte cannot continue the bytes before it, so it starts something new.
    Broken,
    /// The last two bytes start a new escape sequence, which cuts short the unterminated control
    /// string (such as `ESC ] ...`) before them.
    Interrupted,
}

/// Classifies `pending`, to which one byte has just been added.
fn state(pending: &[u8]) -> State {
    let whole_if = |is_whole| if is_whole { State::Whole } else { State::Partial };
    match *pending {
        [ESC] | [ESC, ESC] | [ESC, b'[' | b'O'] | [ESC, b'[', b'['] => State::Partial,
        // rxvt sends Alt with an arrow key as an extra `ESC` before the arrow's own sequence.
        [ESC, ESC, b'[' | b'O', ..] => state(&pending[1..]),
        [ESC, ESC, ..] => State::Broken,
        // A control string (OSC, DCS or APC), in which a terminal reports such things as its
        // colours. It ends with BEL or with `ESC \`.
        [ESC, b']' | b'P' | b'_', .., 0x07] | [ESC, b']' | b'P' | b'_', .., ESC, b'\\'] => {
            State::Whole
        }
        [ESC, b']' | b'P' | b'_', .., ESC, _] => State::Interrupted,
        [ESC, b']' | b'P' | b'_', ..] => State::Partial,
        [_, .., last] if last < b' ' => State::Broken,
        // A mouse event in the old X10 encoding has three more bytes: the button, column and row.
        [ESC, b'[', b'M', ref click @ ..] => whole_if(click.len() == 3),
        // rxvt ends some shifted keys with `$`, which is not a standard final byte.
        [ESC, b'[', b'0'..=b'9', b'$'] => State::Whole,
        [ESC, b'[', .., last] => whole_if(last >= b'@'),
        [ESC, b'O', _] => State::Whole,
        // The first byte of a UTF-8 character is not followed by a continuation byte.
        [.., 0xc0..=0xff, next] if !(0x80..0xc0).contains(&next) => State::Broken,
        _ => {
            let is_cut_short =
                str::from_utf8(pending).is_err_and(|error| error.error_len().is_none());
            whole_if(!is_cut_short)
        }
    }
}

impl Sequences {
    pub(super) fn new(awaits_cursor_report: bool) -> Self {
        Self {
            awaited_report: awaits_cursor_report.then(AwaitedReport::default),
            ..Self::default()
        }
    }

    /// Returns the column from the cursor report, once only, after the report has arrived.
    pub(super) fn take_reported_column(&mut self) -> Option<u16> {
        self.reported_column.take()
    }

    /// Parses the bytes of one read from the terminal, and returns the events that are now
    /// complete. When `deadline` passes with no input, call this with no bytes.
    pub(super) fn feed(&mut self, bytes: &[u8], now: Instant) -> Vec<Event> {
        // Alt with a key is sent as `ESC` and the key, and both arrive in one read. So an `ESC`
        // left over from an earlier read was the `Esc` key, unless `[` or `O` now continues it as
        // an escape sequence.
        if self.pending == [ESC] && bytes.first().is_some_and(|byte| !b"[O".contains(byte)) {
            self.flush_pending(now);
        }
        for &byte in bytes {
            if self.continues_cut_report(byte, now) {
                continue;
            }
            // Some keypads send Enter as CR followed by LF. The LF must not be a second Enter.
            let ends_return = mem::replace(&mut self.last_byte, byte) == b'\r' && byte == b'\n';
            if self.pending.starts_with(PASTE_START) {
                self.take_pasted(byte, now);
            } else if !ends_return {
                self.parse_byte(byte, now);
            }
        }
        // The deadline has passed. Bytes that are parsed again here are dated `WAIT` ago, so that
        // an `ESC` among them expires on the next pass of this loop and does not wait again.
        while self.deadline.is_some_and(|deadline| deadline <= now) {
            self.release_held_keys(now - WAIT);
            self.set_cut_report_aside();
            self.flush_pending(now - WAIT);
        }
        mem::take(&mut self.events)
    }

    /// Called when a deadline passes. If the pending bytes could be the start of the cursor report,
    /// this saves them, so that the rest of the report is recognised however late it arrives. A
    /// lone `ESC` also stays pending, and is then emitted as the `Esc` key.
    fn set_cut_report_aside(&mut self) {
        let Some(report) = &mut self.awaited_report else { return };
        report.has_waited_in_vain = true;
        if CursorReport::parse(&self.pending) == CursorReport::Partial {
            report.began_as_key = self.pending == [ESC];
            report.start = self.pending.clone();
            if !report.began_as_key {
                self.pending.clear();
            }
        }
    }

    /// Tries to add `byte` to a cursor report whose start was set aside. Returns `true` if the byte
    /// has been consumed, and `false` if it must be parsed as ordinary input.
    fn continues_cut_report(&mut self, byte: u8, now: Instant) -> bool {
        let Some(report) = self.awaited_report.as_mut().filter(|report| !report.start.is_empty())
        else {
            return false;
        };
        let longer = [&report.start[..], &[byte]].concat();
        match CursorReport::parse(&longer) {
            CursorReport::Partial => {
                report.start = longer;
                if report.began_as_key {
                    self.deadline.get_or_insert(now + WAIT);
                }
            }
            CursorReport::Whole { column } => self.accept_report(column),
            CursorReport::Other => {
                self.release_held_keys(now);
                self.awaited_report.iter_mut().for_each(|report| report.start.clear());
                return false;
            }
        }
        true
    }

    /// Emits the keys that were typed after `Esc` and were held back because they looked like the
    /// rest of the cursor report. For example, `Esc`, `[` and `2` are the same bytes as the start
    /// of `ESC [ 2 ; 3 R`.
    fn release_held_keys(&mut self, pressed_at: Instant) {
        let Some(report) = &mut self.awaited_report else { return };
        if report.began_as_key && report.start.len() > 1 {
            self.deadline = None;
            for &byte in &mem::take(&mut report.start)[1..] {
                self.parse_byte(byte, pressed_at);
            }
        }
    }

    fn accept_report(&mut self, column: u16) {
        self.awaited_report = None;
        self.reported_column = Some(column);
        self.deadline = None;
    }

    fn wait_after_esc(&self) -> Duration {
        match &self.awaited_report {
            Some(report) if !report.has_waited_in_vain => WAIT_FOR_REPORT,
            _ => WAIT,
        }
    }

    /// Parses one byte that is not inside a paste.
    fn parse_byte(&mut self, byte: u8, now: Instant) {
        self.pending.push(byte);
        match state(&self.pending) {
            State::Partial if self.pending == [ESC] => {
                self.deadline = Some(now + self.wait_after_esc())
            }
            State::Partial => {}
            State::Whole if self.pending == PASTE_START => self.deadline = None,
            // The player pressed `Esc` just before a paste began.
            State::Whole if self.pending[1..] == *PASTE_START => {
                self.pending.remove(0);
                self.events.push(Event::Key(KeyCode::Esc.into()));
                self.deadline = None;
            }
            State::Whole => {
                let sequence = mem::take(&mut self.pending);
                // The player may have pressed `Esc` just before the report came.
                let follows_esc = sequence.starts_with(&[ESC, ESC]);
                match CursorReport::parse(&sequence[usize::from(follows_esc)..]) {
                    CursorReport::Whole { column } if self.awaited_report.is_some() => {
                        self.events.extend(follows_esc.then_some(Event::Key(KeyCode::Esc.into())));
                        self.accept_report(column);
                    }
                    _ => self.events.extend(decode(&sequence)),
                }
                self.deadline = None;
            }
            State::Broken => {
                self.pending.pop();
                self.flush_pending(now);
                self.parse_byte(byte, now);
            }
            State::Interrupted => {
                self.pending.truncate(self.pending.len() - 2);
                self.flush_pending(now);
                self.parse_byte(ESC, now);
                self.parse_byte(byte, now);
            }
        }
    }

    /// Stops waiting for the pending bytes to be completed, and emits any key presses among them.
    ///
    /// An unfinished paste is dropped and becomes the Ctrl-C that interrupted it. An `ESC` that is
    /// followed by at most one byte, or by another `ESC`, becomes the `Esc` key, and the bytes
    /// after it are parsed again as if they had arrived at `then`. A longer unfinished escape
    /// sequence, or an unfinished UTF-8 character, is dropped.
    fn flush_pending(&mut self, then: Instant) {
        let pending = mem::take(&mut self.pending);
        self.deadline = None;
        let rest = match &pending[..] {
            paste if paste.starts_with(PASTE_START) => {
                let interrupt = KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL);
                self.events.push(Event::Key(interrupt));
                return;
            }
            // What looked like the start of a control string was Alt with `]`, `P` or `_`. That key
            // is dropped, and the bytes after it are ordinary input.
            [ESC, b']' | b'P' | b'_', rest @ ..] => rest,
            [ESC, rest @ ..] if matches!(rest, [] | [_] | [ESC, ..]) => {
                self.events.push(Event::Key(KeyCode::Esc.into()));
                rest
            }
            _ => return,
        };
        for &byte in rest {
            self.parse_byte(byte, then);
        }
    }

    /// Adds one byte to the paste in progress, and emits the paste if its end marker is complete.
    fn take_pasted(&mut self, byte: u8, now: Instant) {
        // A paste this long will be refused as too large, so the buffer stops growing. Only its
        // last few bytes are kept up to date, in order to detect the end marker.
        if self.pending.len() > Scenario::MAX_BYTES + 64 {
            self.pending.remove(self.pending.len() - PASTE_END.len());
        }
        self.pending.push(byte);
        // Ctrl-C is the player's way out of a paste whose end marker was lost. It may also be part
        // of the pasted text, so the marker is given a short time to arrive.
        if byte == CTRL_C {
            self.deadline.get_or_insert(now + WAIT);
        }
        if let Some(text) = self.pending[PASTE_START.len()..].strip_suffix(PASTE_END) {
            self.events.push(Event::Paste(String::from_utf8_lossy(text).into()));
            (self.pending, self.deadline) = (Vec::new(), None);
        }
    }
}

/// Decodes one complete character or escape sequence. Returns `None` if the sequence is unknown or
/// malformed, or is a control string.
fn decode(sequence: &[u8]) -> Option<Event> {
    // `terminput` understands xterm's sequences, but not those of the numeric keypad in application
    // mode or those of rxvt. These are first translated into xterm's.
    let xterm: &[u8] = match *sequence {
        [b'\n'] => b"\r",
        [ESC, b']' | b'P' | b'_', ..] => return None,
        [ESC, ESC, ..] => return decode(&sequence[1..]),
        [ESC, b'O', key @ (b'M' | b'j'..=b'y')] => &[key - 0x40],
        [ESC, b'[', arrow @ b'a'..=b'd'] => {
            &[ESC, b'[', b'1', b';', b'2', arrow.to_ascii_uppercase()]
        }
        [ESC, b'[', key @ b'0'..=b'9', b'$' | b'^' | b'@'] => &[ESC, b'[', key, b'~'],
        _ => sequence,
    };
    // `terminput` may panic on a malformed sequence. The panic is caught so that the input thread
    // keeps running.
    let event = std::panic::catch_unwind(|| terminput::Event::parse_from(xterm)).ok()?.ok()??;
    terminput_crossterm::to_crossterm(event).ok()
}

#[cfg(test)]
mod tests {
    use KeyCode::{Char, Enter, Esc, Home, Right};

    use super::*;

    /// Feeds `reads` to a parser 20 ms apart, lets the last deadline pass, and returns all the
    /// events.
    fn events(reads: &[&[u8]]) -> Vec<Event> {
        let (mut sequences, mut now) = (Sequences::default(), Instant::now());
        let mut events = Vec::new();
        for read in reads {
            now += Duration::from_millis(20);
            events.extend(sequences.feed(read, now));
        }
        [events, sequences.feed(&[], now + WAIT)].concat()
    }

    fn key(code: KeyCode) -> Event {
        Event::Key(code.into())
    }

    #[test]
    fn a_split_anywhere_changes_nothing() {
        let bytes = "\x1b[A한\x1b[1;2C\x1b[<0;5;6M\x1b[200~q\x03\x1b[201~\x1bOM".as_bytes();
        let whole = events(&[bytes]);
        assert_eq!(whole[4..], [Event::Paste("q\x03".into()), key(Enter)]);
        for cut in 0..bytes.len() {
            assert_eq!(events(&[&bytes[..cut], &bytes[cut..]]), whole, "{cut}");
        }
    }

    #[test]
    fn unknown_and_unfinished_sequences_do_nothing() {
        assert_eq!(events(&[b"\x1b[?1;2$yj\x1b]11;rgb:0/0/0\x1b\\\x1b[1;"]), [key(Char('j'))]);
    }

    #[test]
    fn no_key_is_swallowed_after_alt_with_the_start_of_a_report() {
        for alt in [b"\x1b]", b"\x1bP", b"\x1b_"] {
            assert_eq!(events(&[alt, b"j", b"j", b"j", b"j", b"j"]), [Char('j'); 5].map(key));
        }
    }

    #[test]
    fn esc_loses_no_key_that_follows_it() {
        assert_eq!(events(&[b"\x1b\x1b\x1b\r"]), [Esc, Esc, Esc, Enter].map(key));
        for typed in ['[', ']', 'q', '?', 'ㅂ'] {
            assert_eq!(
                events(&[b"\x1b", typed.to_string().as_bytes()]),
                [Esc, Char(typed)].map(key)
            );
        }
        assert_eq!(events(&[b"\x1b\x1b[200~1\x1b[201~"]), [key(Esc), Event::Paste("1".into())]);
    }

    #[test]
    fn the_start_of_a_paste_wins_over_any_unfinished_sequence() {
        let alphabet = *b"\x1b[]OP_M1;\xed";
        for number in 0..10_000 {
            let unfinished = [1, 10, 100, 1000].map(|place| alphabet[number / place % 10]);
            for length in 1..=4 {
                let bytes = [&unfinished[..length], b"\x1b[200~aq\x1b[201~"].concat();
                assert_eq!(events(&[&bytes]).last(), Some(&Event::Paste("aq".into())), "{bytes:?}");
            }
        }
    }

    /// Feeds `reads` to a parser that expects a cursor report, with a `pause` after each read.
    /// Returns the events and the reported column.
    fn while_awaiting_report(reads: &[&[u8]], pause: Duration) -> (Vec<Event>, Option<u16>) {
        let (mut sequences, mut now) = (Sequences::new(true), Instant::now());
        let mut events = Vec::new();
        for read in reads {
            events.extend(sequences.feed(read, now));
            now += pause;
            events.extend(sequences.feed(&[], now));
        }
        (events, sequences.take_reported_column())
    }

    #[test]
    fn a_cursor_report_is_no_keys_wherever_it_is_cut() {
        let report = b"\x1b[2;3R";
        for cut in 0..=report.len() {
            let reads = [b"j", &report[..cut], &report[cut..], b"k"];
            let expected = vec![key(Char('j')), key(Char('k'))];
            let slow = while_awaiting_report(&reads, Duration::from_millis(900));
            assert_eq!(slow, (expected.clone(), Some(2)), "{cut}");

            // If the report is split just after its `ESC` and a minute passes, the parser has to
            // emit that `ESC` as the `Esc` key. The rest of the report is still recognised.
            let (mut events, column) = while_awaiting_report(&reads, Duration::from_secs(60));
            if cut == 1 {
                assert_eq!(events.remove(1), key(Esc));
            }
            assert_eq!((events, column), (expected, Some(2)), "{cut}");
        }
        let bytes: Vec<&[u8]> = report.chunks(1).collect();
        assert_eq!(while_awaiting_report(&bytes, Duration::from_millis(900)), (vec![], Some(2)));
    }

    #[test]
    fn keys_work_if_the_cursor_report_never_comes_or_never_ends() {
        let minute = Duration::from_secs(60);
        let (events, column) = while_awaiting_report(&[b"\x1b", b"[", b"\x1b[C", b"2"], minute);
        assert_eq!((events, column), ([Esc, Char('['), Right, Char('2')].map(key).into(), None));
        assert_eq!(while_awaiting_report(&[b"\x1b[2;", b"j"], minute).0, [key(Char('j'))]);
        assert_eq!(while_awaiting_report(&[b"\x1b", b"["], minute).0, [Esc, Char('[')].map(key));
        let (events, _) = while_awaiting_report(&[b"\x1b", b"[2j"], minute);
        assert_eq!(events, [Esc, Char('['), Char('2'), Char('j')].map(key));
    }

    #[test]
    fn esc_right_before_the_cursor_report_loses_neither() {
        assert_eq!(while_awaiting_report(&[b"\x1b\x1b[2;3R"], WAIT), (vec![key(Esc)], Some(2)));
    }

    #[test]
    fn rxvt_is_understood() {
        let shifted = Event::Key(KeyEvent::new(Right, KeyModifiers::SHIFT));
        assert_eq!(events(&[b"\x1b[c"]), [shifted]);
        assert_eq!(events(&[b"\x1b[7$j\x1b\x1b[C"]), [Home, Char('j'), Right].map(key));
    }
}
