//! Stepping through a sequence by key, by mouse or on a timer (*autoplay*). The replay screen steps
//! through moves with this, and the combo screen through skills.
//!
//! The *timeline* is the slider that shows the current step, and its *track* is the line along
//! which the handle moves.

use std::cmp::Ordering;
use std::time::{Duration, Instant};

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::fall::FRAME;
use crate::domino::Direction;
use crate::store::settings::{SPEEDS, Settings};
use crate::tui::core::area::side_by_side;
use crate::tui::core::keys::Key;
use crate::tui::core::{Context, Gesture, Keymap, Motion, Target, Ui, keys};
use crate::words::Lang;

/// A position in a sequence of `len` steps, and the state of autoplay.
#[derive(Debug, Default)]
pub struct Stepper {
    /// How many steps have been taken, from 0 to `len` inclusive.
    at: usize,
    len: usize,
    /// When autoplay takes its next step, or `None` if autoplay is off.
    due: Option<Instant>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepAction {
    Move(Motion),
    Autoplay,
    Faster,
    Slower,
}

pub const FORWARD: Key = keys::arrow(Direction::East);
pub const AUTOPLAY: Key = keys::SPACE;

impl StepAction {
    /// Binds the keys for speed, for paging and for the two ends. The caller binds the arrows and
    /// [`AUTOPLAY`] itself.
    pub fn bind<A: Clone>(keys: &mut Keymap<A>, action: impl Fn(Self) -> A) {
        let (faster, slower) = (action(Self::Faster), action(Self::Slower));
        keys.group(
            [(keys::letter('+'), faster.clone()), (keys::letter('-'), slower)],
            Lang::key_speed,
        )
        .or(keys::letter('='), faster)
        .unhinted();
        keys.pages(|motion| action(Self::Move(motion)));
    }
}

/// The index that `motion` leads to from the index `at`, where a page is `page` items. The result
/// may be past the end of the list, so the caller must clamp it.
pub fn moved(at: usize, motion: Motion, page: usize) -> usize {
    match motion {
        Motion::Go(Direction::East | Direction::South) => at + 1,
        Motion::Go(Direction::West | Direction::North) => at.saturating_sub(1),
        Motion::PageDown => at + page,
        Motion::PageUp => at.saturating_sub(page),
        Motion::Home => 0,
        Motion::End => usize::MAX,
    }
}

/// A symbol on the timeline that marks a notable step, such as the start of the second leg.
pub struct Landmark {
    pub step: usize,
    pub glyph: &'static str,
    pub style: Style,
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

    /// Goes to `step`, or to the end if `step` is past it, and stops autoplay.
    pub fn seek(&mut self, step: usize) {
        self.at = step.min(self.len);
        self.due = None;
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn act(&mut self, action: StepAction, cx: &mut Context) {
        let page = (self.len / 20).max(10);
        let settings = cx.settings;
        let mut set_speed = |speed: Option<&u32>| {
            if let Some(&speed) = speed {
                cx.set_settings(Settings { speed, ..settings });
            }
        };
        match action {
            StepAction::Move(motion) => self.seek(moved(self.at, motion, page)),
            StepAction::Faster => set_speed(SPEEDS.iter().find(|&&speed| speed > settings.speed)),
            StepAction::Slower => set_speed(SPEEDS.iter().rfind(|&&speed| speed < settings.speed)),
            StepAction::Autoplay if self.due.is_some() => self.due = None,
            StepAction::Autoplay => {
                self.at = if self.at == self.len { 0 } else { self.at };
                self.due = Some(cx.now);
            }
        }
    }

    pub fn on_mouse(&mut self, gesture: Gesture) {
        match gesture {
            Gesture::Wheel(way) => self.seek(moved(self.at, Motion::Go(way), 1)),
            Gesture::Step(step) => self.seek(step),
            _ => {}
        }
    }

    /// The time between autoplay's frames at `speed` steps a second. It is never shorter than an
    /// animation frame, so at high speeds each frame advances by several steps.
    pub fn interval(speed: u32) -> Duration {
        (Duration::from_secs(1) / speed).max(FRAME)
    }

    /// Advances autoplay if its next frame is due. Autoplay stops at the end of the sequence.
    pub fn tick(&mut self, cx: &Context) {
        if self.due.is_some_and(|due| due <= cx.now) {
            let interval = Self::interval(cx.settings.speed);
            let steps = (interval.as_secs_f32() * cx.settings.speed as f32).round() as usize;
            self.seek(self.at + steps.max(1));
            self.due = (self.at < self.len).then(|| cx.now + interval);
        }
    }

    /// The current step in words for the title bar, in a long form and a short one.
    pub fn headlines(&self, lang: Lang) -> Vec<String> {
        vec![lang.step_of(self.at, self.len), format!("{}/{}", self.at, self.len)]
    }

    /// The part of `line` that the timeline's track takes, to the right of the autoplay button.
    pub fn track(line: Rect) -> Rect {
        let [_, track] = side_by_side(line, [Length(9), Fill(1)]);
        track
    }

    /// The step that the screen column `x` of `track` stands for.
    pub fn step_at(&self, track: Rect, x: u16) -> usize {
        let last = usize::from(track.width.max(2) - 1);
        (usize::from(x - track.x) * self.len + last / 2) / last
    }

    /// The screen column of `track` that stands for `step`.
    pub fn column(&self, track: Rect, step: usize) -> u16 {
        track.x
            + ((step * usize::from(track.width.max(1) - 1) + self.len / 2) / self.len.max(1)) as u16
    }

    /// Draws the autoplay button and the timeline.
    pub fn draw(&self, ui: &mut Ui, mut row: Rect, mark: Option<Landmark>) {
        let glyphs = ui.glyphs;
        let track = Self::track(row);
        let symbol = if self.due.is_some() { "||" } else { glyphs.pointer };
        let button = Span::styled(format!("{symbol:2}{:>4}/s", ui.settings.speed), ui.theme.muted);
        ui.link(button, &mut row, Target::Key(AUTOPLAY));
        if track.is_empty() {
            return;
        }
        let knob = self.column(track, self.at);
        for place in track.columns() {
            let span = match place.x.cmp(&knob) {
                Ordering::Less => Span::raw(glyphs.heavy.horizontal_top),
                Ordering::Equal => Span::raw(glyphs.handle),
                Ordering::Greater => Span::styled(glyphs.frame.horizontal_top, ui.theme.line),
            };
            ui.render(span, place);
            ui.on_click(place, Target::Track(Gesture::Step(self.step_at(track, place.x))));
        }
        if let Some(Landmark { step, glyph, style }) = mark {
            let place = Rect { x: self.column(track, step), width: 1, ..track };
            let style = if place.x == knob { style.reversed() } else { style };
            ui.render(Span::styled(glyph, style.bold().not_dim()), place);
            ui.on_click(place, Target::Track(Gesture::Step(step)));
        }
    }
}
