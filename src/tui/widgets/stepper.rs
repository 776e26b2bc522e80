//! Stepping through a list, by key, by click or on a timer. Replay and combo share it.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::fall::FRAME;
use crate::domino::Direction;
use crate::store::settings::{SPEEDS, Setting};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, take_left};
use crate::tui::dialogs::prompt;
use crate::tui::screen::{Context, Request};
use crate::tui::theme::Tone;

#[derive(Debug, Default)]
pub struct Stepper {
    /// How many steps have been taken.
    at: usize,
    len: usize,
    /// When autoplay takes its next step.
    due: Option<Instant>,
}

/// Something to mark on the timeline.
pub struct Mark {
    pub step: usize,
    pub glyph: &'static str,
    pub tone: Tone,
}

impl Stepper {
    pub fn new(len: usize) -> Self {
        Self { len, ..Self::default() }
    }

    pub fn at(&self) -> usize {
        self.at
    }

    pub fn due(&self) -> Option<Instant> {
        self.due
    }

    /// Goes to `step`, or as near as there is, and stops autoplay.
    pub fn seek(&mut self, step: usize) {
        (self.at, self.due) = (step.min(self.len), None);
    }

    /// Steps, or changes autoplay. Other actions are not the stepper's.
    pub fn act(&mut self, action: &Action, cx: &mut Context) {
        let page = (self.len / 20).max(10);
        let mut speed = |speed: Option<&u32>| {
            cx.requests.extend(speed.map(|&speed| Request::Set(Setting::Speed(speed))))
        };
        match *action {
            Action::Go(Direction::East) | Action::Wheel(Direction::South | Direction::East) => {
                self.seek(self.at + 1)
            }
            Action::Go(Direction::West) | Action::Wheel(_) => self.seek(self.at.saturating_sub(1)),
            Action::PageDown => self.seek(self.at + page),
            Action::PageUp => self.seek(self.at.saturating_sub(page)),
            Action::Home => self.seek(0),
            Action::End => self.seek(self.len),
            Action::Seek(step) => self.seek(step),
            Action::Faster => speed(SPEEDS.iter().find(|&&speed| speed > cx.settings.speed)),
            Action::Slower => speed(SPEEDS.iter().rfind(|&&speed| speed < cx.settings.speed)),
            Action::AskStep => cx.dialog(prompt::step(self.len, cx.lang)),
            Action::Autoplay if self.due.is_some() => self.due = None,
            Action::Autoplay => {
                self.at = if self.at == self.len { 0 } else { self.at };
                self.due = Some(cx.now);
            }
            _ => {}
        }
    }

    /// The time between autoplay's frames. At high speeds each takes several steps.
    pub fn interval(speed: u32) -> Duration {
        (Duration::from_secs(1) / speed).max(FRAME)
    }

    pub fn tick(&mut self, cx: &Context) {
        if self.due.is_some_and(|due| due <= cx.now) {
            let interval = Self::interval(cx.settings.speed);
            let steps = (interval.as_secs_f32() * cx.settings.speed as f32).round() as usize;
            self.seek(self.at + steps.max(1));
            self.due = (self.at < self.len).then(|| cx.now + interval);
        }
    }

    pub fn headlines(&self, lang: crate::words::Lang) -> Vec<String> {
        vec![lang.step_of(self.at, self.len), format!("{}/{}", self.at, self.len)]
    }

    /// The part of `line` that the track takes, after the autoplay button.
    pub fn track(mut line: Rect) -> Rect {
        take_left(&mut line, 9);
        line
    }

    /// The step that a column of `track` stands for.
    pub fn step_at(&self, track: Rect, x: u16) -> usize {
        let last = usize::from(track.width.max(2) - 1);
        (usize::from(x - track.x) * self.len + last / 2) / last
    }

    fn column(&self, track: Rect, step: usize) -> u16 {
        track.x
            + ((step * usize::from(track.width.max(1) - 1) + self.len / 2) / self.len.max(1)) as u16
    }

    /// Draws the timeline. From `dead` on, the steps look like it.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        line: Rect,
        dead: Option<usize>,
        marks: impl Iterator<Item = Mark>,
    ) {
        let (glyphs, track) = (canvas.glyphs, Self::track(line));
        let (symbol, tone) =
            if self.due.is_some() { (glyphs.pointer, Tone::Accent) } else { ("||", Tone::Dim) };
        let button = canvas.text(
            line,
            &format!("{symbol:2}{:>4}/s", canvas.settings.speed),
            canvas.ink(tone),
        );
        canvas.target(button, Action::Autoplay);
        if track.is_empty() {
            return;
        }
        let knob = self.column(track, self.at);
        for x in track.left()..track.right() {
            let (glyph, tone) = match dead {
                Some(dead) if x > self.column(track, dead) => (glyphs.dot, Tone::Faint),
                _ if x < knob => (glyphs.heavy.horizontal_top, Tone::Accent),
                _ => (glyphs.frame.horizontal_top, Tone::Faint),
            };
            canvas.glyph(x, track.y, glyph, canvas.ink(tone));
            canvas.target(Rect::new(x, track.y, 1, 1), Action::Seek(self.step_at(track, x)));
        }
        canvas.glyph(knob, track.y, glyphs.knob, canvas.ink(Tone::Accent));
        for Mark { step, glyph, tone } in marks {
            let x = self.column(track, step);
            canvas.glyph(
                x,
                track.y,
                glyph,
                if x == knob { canvas.fill(tone) } else { canvas.ink(tone).bold() },
            );
            canvas.target(Rect::new(x, track.y, 1, 1), Action::Seek(step));
        }
    }
}
