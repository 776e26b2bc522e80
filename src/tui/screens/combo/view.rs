//! The tape of skills, the counts, the overview strip, and the step in words.

use ratatui::layout::Rect;

use super::Combo;
use crate::combo::{Fate, Pair, Skill};
use crate::tui::canvas::{Canvas, middle, row, take_bottom, take_left, take_top, width};
use crate::tui::keymap::table;
use crate::tui::theme::Tone;
use crate::tui::widgets::stepper::Mark;
use crate::tui::widgets::tape::{Look, Tape};
use crate::words::Lang;

pub(super) fn draw(combo: &Combo, canvas: &mut Canvas, area: Rect) {
    let (lang, at) = (canvas.lang, combo.stepper.at());
    let mut area = middle(area, 180, 34);
    if combo.len() == 0 && combo.typing.is_none() {
        return draw_invitation(canvas, area);
    }
    let roomy = area.height >= 18;
    let mut text = take_bottom(&mut area, if roomy { 4 } else { 3 });
    let strip = take_bottom(&mut area, 1);
    let counts = take_bottom(&mut area, 1 + u16::from(roomy));
    if roomy {
        take_top(&mut area, 1);
        let heading =
            combo.notes.title.get(lang).map_or(String::new(), |title| format!("{title}: "));
        let result = match combo.trace.break_index() {
            Some(index) => lang.result_broken(combo.trace.tally(index).fired, index + 1),
            None => lang.result_whole(combo.trace.tally(combo.len()).fired),
        };
        canvas.centred(
            take_top(&mut area, 1),
            &format!("{heading}{result}"),
            canvas.ink(Tone::Text).bold(),
        );
        draw_legend(canvas, row(take_bottom(&mut area, 2), 0));
    }
    let focus = combo.typing.map_or(at, |typing| typing.caret);
    let tape = Tape { trace: &combo.trace, steps: at, focus, typing: combo.typing.is_some() };
    tape.draw(canvas, area);
    draw_counts(&tape, canvas, counts);

    let broken = combo.trace.break_index().map(|index| index + 1);
    let mark = broken.map(|step| Mark { step, glyph: canvas.glyphs.cross, tone: Tone::Bad });
    combo.stepper.draw(canvas, strip, broken, mark.into_iter());
    for (words, tone) in explain(combo, lang) {
        let style = if tone == Tone::Bad { canvas.ink(tone).bold() } else { canvas.ink(tone) };
        canvas.paragraph(&mut text, &words, style);
    }
}

fn draw_invitation(canvas: &mut Canvas, area: Rect) {
    let mut area = middle(area, 60, 13);
    canvas.button(table::TYPE, canvas.lang.type_skills(), |width| {
        middle(row(take_top(&mut area, 2), 0), width, 1)
    });
    canvas.paragraph(&mut area, &canvas.lang.combo_invitation(table::OPEN), canvas.ink(Tone::Text));
    take_top(&mut area, 1);
    canvas.paragraph(&mut area, canvas.lang.rules_combo(), canvas.ink(Tone::Dim));
}

fn draw_legend(canvas: &mut Canvas, line: Rect) {
    let lang = canvas.lang;
    let entries = [
        (Look::Fired(Tone::Good), lang.legend_fired()),
        (Look::Waiting(Pair::LR), lang.legend_waiting()),
        (Look::Paired(Pair::LR), lang.legend_paired()),
        (Look::Unused, lang.legend_unused()),
        (Look::Broken, lang.legend_broken()),
        (Look::Dead, lang.legend_dead()),
    ];
    let needed: u16 =
        entries.iter().map(|(look, word)| width(look.sign(canvas).0) + width(word) + 4).sum();
    let mut line = middle(line, needed, u16::from(needed <= line.width));
    for (look, word) in entries {
        let (sign, tone) = look.sign(canvas);
        canvas.write(&mut line, sign, canvas.ink(tone).bold());
        canvas.write(&mut line, &format!(" {word}   "), canvas.ink(Tone::Dim));
    }
}

fn draw_counts(tape: &Tape, canvas: &mut Canvas, mut line: Rect) {
    let (lang, tally) = (canvas.lang, tape.trace.tally(tape.steps));
    canvas.write(
        &mut line,
        &format!(" {} ", lang.fired(tally.fired)),
        canvas.fill(Tone::Good).bold(),
    );
    take_left(&mut line, 2);
    canvas.write(
        &mut line,
        if tape.is_over() { lang.never_used() } else { lang.waiting() },
        canvas.ink(Tone::Text),
    );
    for pair in Pair::BOTH {
        let count = format!("  {} {}", Skill::LeadIn(pair), tally.waiting[pair]);
        canvas.write(&mut line, &count, canvas.ink(Tone::Pair(pair)).bold());
    }
}

/// What the current step did, and what can be done about it.
fn explain(combo: &Combo, lang: Lang) -> Vec<(String, Tone)> {
    let (at, live) = (combo.stepper.at(), combo.trace.live());
    let mut words = Vec::new();
    if combo.typing.is_some_and(|typing| typing.replaces) {
        words.push((lang.typing_replaces().into(), Tone::Accent));
    }
    if let (Some((finisher @ Skill::Finisher(pair), _)), Some(repair), true) =
        (combo.trace.get(live), combo.repair, at > live)
    {
        words.push((lang.broken_at(live + 1, finisher, Skill::LeadIn(pair)), Tone::Bad));
        match combo.len() - live - 1 {
            0 => {}
            1 => words.push((lang.one_dead().into(), Tone::Text)),
            many => words.push((lang.many_dead(many), Tone::Text)),
        }
        words.extend(
            combo.typing.is_none().then(|| {
                (lang.repair_offer(repair.inserted, repair.score, table::REPAIR), Tone::Dim)
            }),
        );
        return words;
    }
    let step = match at.checked_sub(1).and_then(|index| combo.trace.get(index)) {
        _ if combo.typing.is_some() => lang.typing_help(table::ACCEPT),
        Some((skill, Fate::Uses(lead_in))) => lang.finisher_fires(at, skill, lead_in + 1),
        Some((skill, Fate::Unused)) if at == combo.len() => lang.lead_in_unused(at, skill),
        Some((skill @ Skill::LeadIn(pair), _)) => {
            lang.lead_in_waits(at, skill, Skill::Finisher(pair))
        }
        Some((skill, _)) => lang.solo_fires(at, skill),
        None => combo.notes.about.get(lang).map_or_else(
            || lang.combo_intro(table::FORWARD.spoken(lang), table::AUTOPLAY),
            String::from,
        ),
    };
    words.push((step, Tone::Text));
    words
}
