//! Lays out and draws the combo screen: the skills as cards (the "tape"), sentences about the
//! current step (the "facts"), the overview charts and the timeline.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;
use ratatui::text::Text;
use ratatui::widgets::{Row, Table};

use super::actions::{PARTNER, REPAIR};
use super::layout::Layout;
use super::tape::Tape;
use super::{Combo, overview};
use crate::combo::{Fate, Pair, Skill};
use crate::tui::core::area::{middle, stacked, width};
use crate::tui::core::{Target, Tone, Ui, keys};
use crate::tui::widgets::lines::wrapped;
use crate::tui::widgets::stepper::{FORWARD, Landmark};
use crate::words::Lang;

/// The areas of the screen, from top to bottom.
pub(super) struct Places {
    pub tape: Rect,
    facts: Rect,
    chart: Rect,
    timeline: Rect,
}

impl Combo {
    /// Divides `area` among the parts of the screen. The charts summarise the whole sequence, so
    /// they get space only if the cards do not all fit or the player has asked for the overview.
    pub(super) fn places(&self, area: Rect) -> Places {
        let (facts, chart, foot) = match area.height {
            ..16 => (5, 0, 0),
            16..28 => (5, 3, 1),
            28..36 => (5, 7, 1),
            _ => (7, 9, 2),
        };
        let divide = |area, tape, chart| {
            let [tape, facts, chart, timeline, _] =
                stacked(area, [tape, Length(facts), chart, Length(1), Length(foot)]);
            Places { tape, facts, chart, timeline }
        };
        let compact = middle(area, 130, 32);
        let fits = |area| {
            Layout::new(self.len(), divide(area, Fill(1), Length(0)).tape, self.zoom)
                .shows_all(self.len())
        };
        if self.overview_only {
            divide(area, Length(0), Fill(1))
        } else if self.len() <= 24 && fits(compact) {
            divide(compact, Fill(1), Length(0))
        } else {
            divide(area, Fill(1), Length(if fits(area) { 0 } else { chart }))
        }
    }

    pub fn draw(&self, ui: &mut Ui, area: Rect) {
        let places = self.places(area);
        let steps = self.stepper.at();
        let tape = Tape {
            script: &self.script,
            steps,
            focus: self.typing.map_or(steps, |typing| typing.caret),
            partner: self.partner(),
            typing: self.typing.is_some(),
            layout: self.layout,
            theme: ui.theme,
            glyphs: ui.glyphs,
            lang: ui.lang,
        };
        if !self.overview_only {
            tape.draw(ui, places.tape);
        }
        self.draw_facts(ui, places.facts, tape.is_over());
        overview::draw(ui, places.chart, &self.script, &self.stepper);
        let broken = self.trace().break_index();
        let mark = broken.map(|index| Landmark {
            step: index + 1,
            glyph: ui.glyphs.cross,
            style: ui.theme.bad.ink,
        });
        self.stepper.draw(ui, places.timeline, mark);
        self.dialog.draw(ui, area);
    }

    fn draw_facts(&self, ui: &mut Ui, area: Rect, is_over: bool) {
        let lang = ui.lang;
        let at = self.stepper.at();
        let is_narrow = area.width < 60;
        let step_label =
            if at == 0 || self.typing.is_some() { String::new() } else { lang.skill_number(at) };
        let mut facts = vec![
            (step_label, self.step_text(lang), Tone::Text),
            (lang.row_score().into(), self.score_text(is_over, is_narrow, lang), Tone::Text),
            match self.break_text(is_narrow, lang) {
                Some(text) => (lang.row_break().into(), text, Tone::Bad),
                None => (lang.row_break().into(), self.whole_text(lang), Tone::Good),
            },
        ];
        if at > self.trace().live() && self.typing.is_none() && !is_narrow {
            let (inserted, score) = self.trace().repair();
            facts.push((
                lang.row_fix().into(),
                lang.repair_offer(inserted, score, REPAIR),
                Tone::Muted,
            ));
            ui.on_click(area, Target::Key(PARTNER));
        }
        // A narrow window has no room for the column of labels, so the sentences are shown alone.
        let labels = if is_narrow { 0 } else { width(&lang.skill_number(self.len())).max(8) + 1 };
        let rows: Vec<Row> = facts
            .into_iter()
            .map(|(label, text, tone)| {
                let text =
                    wrapped(&text, area.width.saturating_sub(labels)).style(ui.theme.ink(tone));
                let height = text.height() as u16;
                Row::new([Text::styled(label, ui.theme.muted), text]).height(height)
            })
            .collect();
        ui.render(Table::new(rows, [Length(labels), Fill(1)]).column_spacing(0), area);
    }

    /// A sentence that says what the current skill did. While the player is typing, it gives
    /// instructions. At step 0, it gives the sequence's description or an introduction.
    fn step_text(&self, lang: Lang) -> String {
        let at = self.stepper.at();
        let trace = self.trace();
        match self.typing {
            Some(typing) if typing.replaces => return lang.typing_replaces().into(),
            Some(_) => return lang.typing_help(keys::ACCEPT),
            None => {}
        }
        let Some((skill, fate)) = at.checked_sub(1).and_then(|index| trace.get(index)) else {
            return match self.script.notes.about.get(lang) {
                Some(about) => about.into(),
                None if self.script.is_example => lang.combo_example(FORWARD.spoken(lang)),
                None => lang.combo_intro(FORWARD.spoken(lang)),
            };
        };
        match (skill, fate) {
            (_, Fate::Breaks) => lang.breaks(skill, trace.len() - at),
            (_, Fate::Dead) if trace.next_break(at - 1) == Some(at - 1) => lang.would_break(skill),
            (_, Fate::Dead) => lang.never_fires(skill),
            (Skill::Finisher(pair), Fate::Uses(lead_in)) => {
                lang.finisher_fires(skill, Skill::LeadIn(pair), lead_in + 1)
            }
            (_, Fate::Unused) => lang.lead_in_unused(skill),
            (Skill::LeadIn(pair), _) => lang.lead_in_waits(skill, Skill::Finisher(pair)),
            _ => lang.solo_fires(skill),
        }
    }

    fn score_text(&self, is_over: bool, is_narrow: bool, lang: Lang) -> String {
        let tally = self.trace().tally(self.stepper.at());
        let mut text = match self.script.score() {
            in_all if in_all == tally.fired => lang.fired_in_all(in_all),
            in_all => lang.fired_so_far(tally.fired, in_all),
        };
        if is_narrow {
            text = format!("{} {text}", lang.row_score());
        }
        let waiting = Pair::BOTH.into_iter().filter(|&pair| tally.waiting[pair] > 0);
        let waiting: Vec<String> = waiting
            .map(|pair| format!("{} {}", tally.waiting[pair], Skill::LeadIn(pair)))
            .collect();
        if !waiting.is_empty() {
            let state = if is_over { lang.never_used() } else { lang.waiting() };
            text += &format!("   {state}: {}", waiting.join(", "));
        }
        text
    }

    fn break_text(&self, is_narrow: bool, lang: Lang) -> Option<String> {
        let index = self.trace().break_index()?;
        let finisher @ Skill::Finisher(pair) = self.trace().sequence().get(index)? else {
            return None;
        };
        let lead_in = Skill::LeadIn(pair);
        let what = lang.broken_at(finisher, index + 1, lead_in);
        let is_reached = self.stepper.at() > index;
        Some(match self.script.culprit {
            _ if is_narrow && !is_reached => format!("{what}."),
            Some(culprit) => format!("{what}: {}", lang.used_up(finisher, culprit + 1)),
            None => format!("{what}: {}", lang.never_was()),
        })
    }

    fn whole_text(&self, lang: Lang) -> String {
        match &self.script.repair {
            Some(repair) => lang.repaired(repair.inserted.len(), repair.old_score, keys::UNDO),
            None => lang.no_break().into(),
        }
    }
}
