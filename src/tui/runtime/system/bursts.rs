//! Tells a paste from typing on Windows, where both arrive as keys (crossterm#737).

use std::collections::HashSet;
use std::io;
use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

/// Nobody types this many keys with so little time between them.
const BURST: usize = 3;
const BETWEEN_KEYS: Duration = Duration::from_millis(8);
/// A long paste comes in pieces.
const BETWEEN_PIECES: Duration = Duration::from_millis(150);

/// What a key press would put in a text.
fn character(event: &Event) -> Option<char> {
    let &Event::Key(KeyEvent { code, modifiers, .. }) = event else { return None };
    match code {
        // A pasted line feed comes as Ctrl-Enter, and AltGr as Ctrl with Alt.
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        KeyCode::Char(typed) if modifiers - KeyModifiers::SHIFT != KeyModifiers::CONTROL => {
            Some(typed)
        }
        _ => None,
    }
}

/// Whether some layout has `typed` on a key. Hangul syllables and ideographs are composed.
fn may_have_key(typed: char) -> bool {
    typed.is_alphabetic() && typed < '\u{3200}'
}

/// Whether `key` is Ctrl-V, which Caps Lock makes a capital.
pub(super) fn asks_to_paste(key: KeyEvent) -> bool {
    matches!(key.code, KeyCode::Char('v' | 'V'))
        && key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL
}

#[derive(Default)]
pub(super) struct Bursts {
    /// The characters beyond ASCII whose keys are down, in lower case.
    held: HashSet<String>,
}

impl Bursts {
    /// Takes the events that follow `first` at once, and returns them with any burst as one paste.
    ///
    /// `next` gives an event if one comes within the time.
    pub(super) fn gather(
        &mut self,
        first: Event,
        mut next: impl FnMut(Duration) -> io::Result<Option<Event>>,
    ) -> io::Result<Vec<Event>> {
        let mut presses = Vec::new();
        let mut text = String::new();
        let mut count = 0;
        // A held key also sends several presses at once, but they are all of one character.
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

    /// Whether this event adds `typed` to a paste.
    ///
    /// The old console sends a pasted character that no key has as a release alone. So does
    /// a key that was down at start-up, which must not act.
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

    /// Gathers from a console that sends a press and a release for each key, after its delay.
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
        // No key has a no-break space.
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
