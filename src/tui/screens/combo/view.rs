//! The result, the tape of skills, the counts, the overview, and the step in words.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;

use super::actions::{PARTNER, REPAIR, TYPE};
use super::card::Look;
use super::tape::{Layout, Tape};
use super::{Combo, overview};
use crate::combo::{Fate, Pair, Skill};
use crate::tui::core::area::{middle, row, stacked, take_left, take_top, width};
use crate::tui::core::{Canvas, Target, Tone, keys};
use crate::tui::widgets::stepper::{AUTOPLAY, FORWARD, Mark};
use crate::words::Lang;

/// The parts of the screen, from the top down.
pub(super) struct Places {
    heading: Rect,
    pub tape: Rect,
    counts: Rect,
    chart: Rect,
    timeline: Rect,
    text: Rect,
}

impl Combo {
    /// The charts span the whole sequence, so they are shown only if the cards do not.
    pub(super) fn places(&self, area: Rect) -> Places {
        let (heading, chart, text) = match area.height {
            ..16 => (0, 0, 3),
            16..22 => (1, 5, 3),
            22..36 => (1, 7, 3),
            _ => (2, 11, 4),
        };
        let divide = |tape, chart| {
            let [heading, tape, counts, chart, timeline, text] =
                stacked(area, [Length(heading), tape, Length(1), chart, Length(1), Length(text)]);
            Places { heading, tape, counts, chart, timeline, text }
        };
        let cards_alone = divide(Fill(1), Length(0));
        if self.overview_only {
            divide(Length(0), Fill(1))
        } else if Layout::new(self.len(), cards_alone.tape, self.zoom).shows_all(self.len()) {
            cards_alone
        } else {
            divide(Fill(1), Length(chart))
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        if self.is_blank() {
            draw_invitation(canvas, area);
        } else {
            draw(self, canvas, self.places(area));
        }
        self.dialog.draw(canvas, area);
    }
}

fn draw(combo: &Combo, canvas: &mut Canvas, places: Places) {
    let Places { heading, tape: area, mut counts, chart, timeline, mut text } = places;
    let (lang, at) = (canvas.lang, combo.stepper.at());
    canvas.centred(heading, &result(combo, lang), canvas.ink(Tone::Text).bold());

    let (typing, focus) = (combo.typing.is_some(), combo.typing.map_or(at, |typing| typing.caret));
    let partner = combo.partner();
    let tape = Tape { script: &combo.script, steps: at, focus, partner, typing };
    if !combo.overview_only {
        tape.draw(canvas, area, combo.layout);
    }
    draw_counts(&tape, canvas, &mut counts);
    draw_legend(combo, canvas, counts);
    overview::draw(canvas, chart, &combo.script, &combo.stepper, focus);

    let broken = combo.trace().break_index().map(|index| index + 1);
    let mark = broken.map(|step| Mark { step, glyph: canvas.glyphs.cross, tone: Tone::Bad });
    if chart.is_empty() && combo.layout.shows_all(combo.len()) {
        combo.stepper.draw_button(canvas, timeline);
    } else {
        combo.stepper.draw(canvas, timeline, broken, mark.into_iter());
    }
    if broken.is_some_and(|step| step <= at) && !typing {
        canvas.target(text, Target::Key(PARTNER));
    }
    for (words, tone) in explain(combo, heading.is_empty(), lang) {
        let style = if tone == Tone::Bad { canvas.ink(tone).bold() } else { canvas.ink(tone) };
        canvas.paragraph(&mut text, &words, style);
    }
}

fn result(combo: &Combo, lang: Lang) -> String {
    let (script, score) = (&combo.script, combo.script.score());
    let result = match (&script.repair, combo.trace().break_index()) {
        (Some(repair), _) => lang.result_repaired(repair.inserted.len(), repair.old_score, score),
        (None, Some(index)) => lang.result_broken(score, index + 1),
        (None, None) => lang.result_whole(score),
    };
    script
        .notes
        .title
        .get(lang)
        .map_or_else(|| result.clone(), |title| format!("{title}: {result}"))
}

fn draw_invitation(canvas: &mut Canvas, area: Rect) {
    let mut area = middle(area, 60, 13);
    canvas.button(TYPE, canvas.lang.type_skills(), |width| {
        middle(row(take_top(&mut area, 2), 0), width, 1)
    });
    canvas.paragraph(&mut area, &canvas.lang.combo_invitation(keys::OPEN), canvas.ink(Tone::Text));
    take_top(&mut area, 1);
    canvas.paragraph(&mut area, canvas.lang.rules_combo(), canvas.ink(Tone::Dim));
}

/// Explains the signs, as far as there is room.
fn draw_legend(combo: &Combo, canvas: &mut Canvas, mut line: Rect) {
    let lang = canvas.lang;
    let mut entries = vec![
        (Look::Fired(Tone::Good), lang.legend_fired()),
        (Look::Paired(Pair::LR), lang.legend_paired()),
        (Look::Waiting(Pair::LR), lang.legend_waiting()),
        (Look::Unused, lang.legend_unused()),
        (Look::Dead, lang.legend_dead()),
        (Look::Broken, lang.legend_broken()),
    ];
    if combo.stepper.at() > combo.trace().live() {
        entries.remove(2);
    }
    entries.splice(
        ..0,
        combo.script.repair.as_ref().map(|_| (Look::Inserted, lang.legend_inserted())),
    );
    take_left(&mut line, 2);
    for (look, word) in entries {
        let (sign, tone) = look.sign(canvas);
        if width(word) + 4 > line.width {
            break;
        }
        canvas.write(&mut line, &format!("  {sign}"), canvas.ink(tone).bold());
        canvas.write(&mut line, &format!(" {word}"), canvas.ink(Tone::Dim));
    }
}

fn draw_counts(tape: &Tape, canvas: &mut Canvas, line: &mut Rect) {
    let (lang, tally) = (canvas.lang, tape.script.trace().tally(tape.steps));
    canvas.write(line, &format!(" {} ", lang.fired(tally.fired)), canvas.fill(Tone::Good).bold());
    take_left(line, 2);
    canvas.write(
        line,
        if tape.is_over() { lang.never_used() } else { lang.waiting() },
        canvas.ink(Tone::Text),
    );
    for pair in Pair::BOTH {
        let count = format!("  {} {}", Skill::LeadIn(pair), tally.waiting[pair]);
        canvas.write(line, &count, canvas.ink(Tone::Pair(pair)).bold());
    }
}

/// What the current step did, and what can be done about it.
fn explain(combo: &Combo, lacks_heading: bool, lang: Lang) -> Vec<(String, Tone)> {
    let (at, trace) = (combo.stepper.at(), combo.trace());
    let mut words = Vec::new();
    if combo.typing.is_some_and(|typing| typing.replaces) {
        words.push((lang.typing_replaces().into(), Tone::Accent));
    }
    if at > trace.live() {
        words.extend(explain_break(combo, lang));
        return words;
    }
    if lacks_heading && combo.script.repair.is_some() {
        words.push((result(combo, lang), Tone::Accent));
    }
    let step = match at.checked_sub(1).and_then(|index| trace.get(index)) {
        _ if combo.typing.is_some() => lang.typing_help(keys::ACCEPT),
        Some((skill, Fate::Uses(lead_in))) if combo.script.is_inserted(lead_in) => {
            lang.finisher_mended(at, skill, keys::UNDO)
        }
        Some((skill, Fate::Uses(lead_in))) => lang.finisher_fires(at, skill, lead_in + 1),
        Some((skill, Fate::Unused)) => lang.lead_in_unused(at, skill),
        Some((skill @ Skill::LeadIn(pair), _)) => {
            lang.lead_in_waits(at, skill, Skill::Finisher(pair))
        }
        Some((skill, _)) => lang.solo_fires(at, skill),
        None => combo
            .script
            .notes
            .about
            .get(lang)
            .map_or_else(|| lang.combo_intro(FORWARD.spoken(lang), AUTOPLAY), String::from),
    };
    words.push((step, Tone::Text));
    words
}

fn explain_break(combo: &Combo, lang: Lang) -> Vec<(String, Tone)> {
    let (at, trace, live) = (combo.stepper.at(), combo.trace(), combo.trace().live());
    let Some(finisher @ Skill::Finisher(pair)) = trace.sequence().get(live) else {
        return Vec::new();
    };
    let lead_in = Skill::LeadIn(pair);
    let cause = match combo.script.culprit {
        Some(culprit) => lang.used_up(finisher, culprit + 1, lead_in),
        None => lang.never_was(lead_in),
    };
    let dead = match trace.len() - live - 1 {
        0 => String::new(),
        1 => lang.one_dead().into(),
        many => lang.many_dead(many),
    };
    let later = trace.sequence().get(at - 1).filter(|_| combo.typing.is_none() && at > live + 1);
    let second = match later {
        Some(skill) if trace.next_break(at - 1) == Some(at - 1) => lang.would_break(at, skill),
        _ => format!("{cause} {dead}"),
    };
    let (inserted, score) = trace.repair();
    let offer =
        combo.typing.is_none().then(|| (lang.repair_offer(inserted, score, REPAIR), Tone::Dim));
    [(lang.broken_at(live + 1, finisher, lead_in), Tone::Bad), (second, Tone::Text)]
        .into_iter()
        .chain(offer)
        .collect()
}
