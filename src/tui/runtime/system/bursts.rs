//! Distinguishes pasting from typing on Windows, where both arrive as key events (crossterm#737).
//!
//! A "burst" is a run of characters that arrive faster than anyone can type. A burst is turned into
//! one paste event, so that the pasted letters are not run as commands.

use std::collections::HashSet;
use std::io;
use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

/// The fewest characters in a burst. Nobody types this many keys with less than `BETWEEN_KEYS`
/// between each and the next.
const BURST: usize = 3;
const BETWEEN_KEYS: Duration = Duration::from_millis(8);
/// How long to wait for more characters once a burst has been recognised. This is longer than
/// `BETWEEN_KEYS` because the console delivers a long paste in chunks, with pauses between them.
const BETWEEN_PIECES: Duration = Duration::from_millis(150);

/// The character that a key event stands for in pasted text, or `None` if it stands for none, as
/// with an arrow key or Ctrl-C.
fn character(event: &Event) -> Option<char> {
    let &Event::Key(KeyEvent { code, modifiers, .. }) = event else { return None };
    match code {
        // Enter counts with any modifier, because a pasted line feed arrives as Ctrl-Enter. A
        // character counts with Ctrl and Alt together, because that is how AltGr is reported.
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        KeyCode::Char(typed) if modifiers - KeyModifiers::SHIFT != KeyModifiers::CONTROL => {
            Some(typed)
        }
        _ => None,
    }
}

/// Whether `typed` is a letter that may have a key of its own on some keyboard layout. Hangul
/// syllables and CJK ideographs, which lie above U+3200, do not: an input method composes them.
fn may_have_key(typed: char) -> bool {
    typed.is_alphabetic() && typed < '\u{3200}'
}

/// Whether `key` is Ctrl-V. With Caps Lock on, the letter arrives as a capital `V`.
pub(super) fn asks_to_paste(key: KeyEvent) -> bool {
    matches!(key.code, KeyCode::Char('v' | 'V'))
        && key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL
}

/// Groups key events into pastes.
#[derive(Default)]
pub(super) struct Bursts {
    /// The non-ASCII characters, in lower case, whose keys have been pressed and not yet released.
    held: HashSet<String>,
}

impl Bursts {
    /// Reads the events that follow `first` in quick succession, and returns the events for the
    /// app. A burst is returned as one `Event::Paste`, and other keys as separate presses.
    ///
    /// `next` waits for the next event for at most the given time, and returns `None` if none
    /// arrives.
    pub(super) fn gather(
        &mut self,
        first: Event,
        mut next: impl FnMut(Duration) -> io::Result<Option<Event>>,
    ) -> io::Result<Vec<Event>> {
        let mut presses = Vec::new();
        let mut text = String::new();
        let mut count = 0;
        // A key that is held down can also deliver several presses at once. So a run of characters
        // counts as a paste only if they are not all the same.
        let mut is_varied = false;
        let mut is_paste = false;
        let mut event = Some(first);
        while let Some(key) = &event {
            match character(key) {
                Some(typed) => {
                    if self.is_text(typed, key.is_key_release()) {
                        text.push(typed);
                        is_varied |= !text.starts_with(typed);
                        count += 1;
                        is_paste = count >= BURST && is_varied;
                        // This character came as a release with no press. In case it turns out not
                        // to be part of a burst, supply the missing press. A letter that may have a
                        // key gets no press: its key may have been down when the program started,
                        // and must not run a command.
                        if key.is_key_release() && !may_have_key(typed) {
                            presses.push(Event::Key(KeyCode::Char(typed).into()));
                        }
                    }
                    if !key.is_key_release() {
                        presses.push(key.clone());
                    }
                }
                None if key.is_key_release() => {}
                None => break,
            }
            event = next(if is_paste { BETWEEN_PIECES } else { BETWEEN_KEYS })?;
        }
        if is_paste {
            presses = vec![Event::Paste(text)];
        }
        Ok(presses.into_iter().chain(event).collect())
    }

    /// Whether a press or release of `typed` adds that character to the text of a possible paste.
    ///
    /// Every press does. So does the release of a non-ASCII character that was never pressed,
    /// because the legacy console sends only a release for a pasted character that is not on the
    /// keyboard. A key that was already down at start-up looks the same, and `gather` keeps such a
    /// key from running a command.
    fn is_text(&mut self, typed: char, is_release: bool) -> bool {
        if typed.is_ascii() {
            return !is_release;
        }
        let letter = typed.to_lowercase().to_string();
        if is_release {
            return !self.held.remove(&letter);
        }
        self.held.insert(letter);
        true
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyEventKind;

    use super::*;

    /// Runs `gather` on a simulated console, and returns all the resulting events. Each item of
    /// `keys` is a delay in milliseconds and the character that is then pressed and released.
    fn gathered(keys: impl Iterator<Item = (u64, char)>) -> Vec<Event> {
        let events = keys.flat_map(|(delay, typed)| {
            let code = if typed == '\r' { KeyCode::Enter } else { KeyCode::Char(typed) };
            let shift = if typed.is_uppercase() { KeyModifiers::SHIFT } else { KeyModifiers::NONE };
            [(delay, KeyEventKind::Press), (0, KeyEventKind::Release)].map(|(delay, kind)| {
                (
                    Duration::from_millis(delay),
                    Event::Key(KeyEvent::new_with_kind(code, shift, kind)),
                )
            })
        });
        // A no-break space is not on the keyboard, so the console sends only its release.
        let has_key = |event: &Event| !event.is_key_press() || character(event) != Some('\u{a0}');
        let mut events = events.filter(|(_, event)| has_key(event)).peekable();
        let (mut bursts, mut gathered) = (Bursts::default(), Vec::new());
        while let Some((_, first)) = events.next() {
            let next = |patience| {
                Ok(events.next_if(|(delay, _)| *delay < patience).map(|(_, event)| event))
            };
            gathered.extend(bursts.gather(first, next).unwrap());
        }
        gathered
    }

    fn press(typed: char) -> Event {
        Event::Key(KeyCode::Char(typed).into())
    }

    #[test]
    fn a_paste_is_one_event_even_if_it_comes_in_pieces() {
        let delays = [500, 0, 0, 0, 0, 60].into_iter().chain(std::iter::repeat(0));
        assert_eq!(gathered(delays.zip("4\rLSRK\rq".chars())), [Event::Paste("4\nLSRK\nq".into())]);
    }

    #[test]
    fn a_character_that_is_only_released_is_pasted_and_one_that_is_also_pressed_counts_once() {
        let text = "1\u{a0}2 동";
        assert_eq!(gathered(text.chars().map(|typed| (0, typed))), [Event::Paste(text.into())]);
    }

    #[test]
    fn a_key_that_was_down_at_start_up_does_nothing_but_a_pasted_syllable_is_typed() {
        for (typed, presses) in [('ㅂ', 0), ('й', 0), ('철', 1)] {
            let code = KeyCode::Char(typed);
            let release = KeyEvent::new_with_kind(code, KeyModifiers::NONE, KeyEventKind::Release);
            let events = Bursts::default().gather(Event::Key(release), |_| Ok(None)).unwrap();
            assert_eq!(events, vec![Event::Key(code.into()); presses]);
        }
    }

    #[test]
    fn caps_lock_does_not_stop_ctrl_v() {
        assert!(asks_to_paste(KeyEvent::new(KeyCode::Char('V'), KeyModifiers::CONTROL)));
        assert!(!asks_to_paste(KeyCode::Char('V').into()));
    }

    #[test]
    fn repeats_that_come_together_are_keys_and_do_not_hold_up_the_next_key() {
        let events = gathered([500, 0, 0, 0, 30].into_iter().zip("llllj".chars()));
        assert_eq!(events, "llllj".chars().map(press).collect::<Vec<_>>());
        assert_eq!(gathered("LLLR".chars().map(|typed| (0, typed))), [Event::Paste("LLLR".into())]);
    }

    #[test]
    fn quick_typing_and_a_held_key_stay_keys() {
        let events = gathered([90, 3, 90, 30, 30, 30].into_iter().zip("23\rlll".chars()));
        assert_eq!(events.iter().filter_map(character).collect::<String>(), "23\nlll");
    }
}
