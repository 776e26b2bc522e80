//! The board at a step, the timeline, and the step in words.

use ratatui::layout::Rect;

use super::review::{Point, Review};
use super::{Mode, Replay};
use crate::domino::Role;
use crate::tui::canvas::{Canvas, middle, take_bottom, take_top};
use crate::tui::keymap::table;
use crate::tui::theme::Tone;
use crate::tui::widgets::panel::Panel;
use crate::tui::widgets::scene::Scene;
use crate::tui::widgets::stepper::Mark;
use crate::tui::widgets::{chart, narration};
use crate::words::Lang;

pub(super) fn draw(replay: &Replay, canvas: &mut Canvas, mut area: Rect) {
    let (game, at) = (&replay.game, replay.stepper.at());
    let chart_rows = match area.height {
        _ if replay.mode == Mode::Plain => 0,
        ..14 => 0,
        14..30 => 3,
        _ => 5,
    };
    let text_rows = 2 + u16::from(area.height >= 28) + u16::from(chart_rows > 0);
    let foot = take_bottom(&mut area, chart_rows + 1 + text_rows);
    let mut foot = middle(foot, 150, foot.height);

    let mover = at.checked_sub(1).map(|index| game.seat_of(index));
    let mut scene = Scene::new(game.leg(game.last_leg()).position());
    scene.last = game.last_step().zip(mover.map(Tone::Player));
    let point = replay.shown_review().and_then(|review| review.at(at));
    scene.cursor =
        point.and_then(|point| point.better).map(|(better, _)| (better.cell(), Tone::Good));
    scene.cursor = scene.cursor.or(scene.last.map(|(step, tone)| (step.played.cell(), tone)));
    Panel { game, notes: &replay.notes, leg: game.last_leg(), active: mover }.draw_with_board(
        canvas,
        area,
        &replay.view,
        &scene,
    );

    let plot = take_top(&mut foot, chart_rows);
    if let Some(review) = replay.shown_review() {
        chart::draw(canvas, plot, &replay.stepper, review.range, |step| match review.at(step) {
            Some(point) if step == at => (point.value, Tone::Accent),
            Some(point) => {
                (point.value, if point.better.is_some() { Tone::Bad } else { Tone::Faint })
            }
            None => (review.range.0, Tone::Faint),
        });
    }
    let line = take_top(&mut foot, 1);
    let half_time = Some(game.record().board().moves_per_leg()).filter(|&step| step < game.known());
    let half_time = half_time.map(|step| Mark { step, glyph: "|", tone: Tone::Text });
    let mistakes = replay.shown_review().map_or(&[][..], |review| &review.mistakes);
    let mistakes = mistakes.iter().step_by(mistakes.len() / usize::from(line.width.max(1)) / 2 + 1);
    let mistakes = mistakes.map(|&step| Mark { step, glyph: "?", tone: Tone::Bad });
    replay.stepper.draw(canvas, line, None, half_time.into_iter().chain(mistakes));

    if replay.mode == Mode::Review {
        let (text, tone) = match replay.shown_review().zip(point) {
            Some((review, point)) => verdict(replay, review, point, canvas.lang),
            None => (canvas.lang.reviewing().into(), Tone::Dim),
        };
        canvas.paragraph(&mut foot, &text, canvas.ink(tone).bold());
    }
    canvas.paragraph(&mut foot, &step_in_words(replay, canvas.lang), canvas.ink(Tone::Text));
}

fn step_in_words(replay: &Replay, lang: Lang) -> String {
    let game = &replay.game;
    let Some(words) = narration::last_move(game, lang) else {
        let intro = if game.known() == 0 {
            lang.no_moves_yet(table::PLAY)
        } else {
            lang.replay_intro(table::FORWARD.spoken(lang), table::AUTOPLAY)
        };
        return replay.notes.about.get(lang).map_or(intro, String::from);
    };
    if !game.record().is_finished() {
        return words;
    }
    let ending = match game.leader() {
        Some(winner) => lang.wins(narration::name(game.record().terms(), winner, lang)),
        None => lang.final_score(game.position().score()),
    };
    format!("{words} {ending}")
}

fn verdict(replay: &Replay, review: &Review, point: Point, lang: Lang) -> (String, Tone) {
    let Some(((better, by), step)) = point.better.zip(replay.game.last_step()) else {
        let value = if point.proved {
            lang.value_proved(point.value)
        } else {
            lang.value_estimated(point.value)
        };
        return (format!("{value} {}", lang.mistakes_found(review.mistakes.len())), Tone::Good);
    };
    let better = narration::suggestion(better, lang);
    let words = match step.played.role() {
        Role::Attacker if point.proved => lang.attack_mistake(step.changed.len(), better, by),
        Role::Attacker => lang.attack_mistake_estimated(step.changed.len(), better, by),
        Role::Defender => lang.defence_mistake(step.played.cell(), better, by),
    };
    (words, Tone::Bad)
}
