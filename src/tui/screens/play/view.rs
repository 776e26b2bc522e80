//! The table during play: the board, the panel, what to do next, and the banners.

use ratatui::layout::Rect;

use super::{Hint, Phase, Play};
use crate::domino::{Direction, Level, Move, Role, Seat};
use crate::text::{shorten, wrap};
use crate::tui::canvas::{Canvas, Target, middle, take_bottom, take_left, width};
use crate::tui::keymap::table;
use crate::tui::theme::Tone;
use crate::tui::widgets::banner::Banner;
use crate::tui::widgets::narration;
use crate::tui::widgets::panel::Panel;
use crate::tui::widgets::scene::Scene;
use crate::words::Lang;

pub(super) fn draw(play: &Play, canvas: &mut Canvas, mut area: Rect) {
    let status_rows = match area.height {
        // The board comes first, at a row for each of its own, and the scores.
        ..14 => area.height.saturating_sub(play.record().board().size().rows() + 2).clamp(2, 4),
        14..28 => 3,
        _ => 4,
    };
    let status = take_bottom(&mut area, status_rows);
    let (game, leg) = (&play.game, play.game.leg(play.leg()));
    let between = matches!(play.phase, Phase::HandOver | Phase::Over);
    let mover = game.seat_of(game.played());
    let tone = Tone::Player(mover);

    let mut scene = Scene::new(leg.position());
    scene.last = leg.last_step().map(|step| (step, Tone::Player(game.seat_of(game.played() - 1))));
    let is_person = game.record().terms().player(mover).level == Level::Human;
    scene.cursor = (!between).then_some((play.cursor, if is_person { tone } else { Tone::Faint }));
    if play.phase == Phase::Aiming {
        scene.previews.extend(Direction::ALL.map(|way| (Move::Attack(play.cursor, way), tone)));
    }
    if let Some(Hint::Given(advice)) = play.hint {
        scene.previews.push((advice.best, Tone::Good));
    }
    let panel =
        Panel { game, notes: &play.notes, leg: play.leg(), active: (!between).then_some(mover) };
    let board = panel.draw_with_board(canvas, area, &play.view, &scene);

    draw_status(play, canvas, middle(status, 120, status.height));
    if between && play.view.falls_until(canvas.now).is_none() {
        let room = if board.width >= 46 && board.height >= 8 { board } else { area };
        banner(play, canvas.lang).draw(canvas, room, play.shown_at.filter(|_| play.celebrating));
    }
}

fn draw_status(play: &Play, canvas: &mut Canvas, mut area: Rect) {
    let (lang, game) = (canvas.lang, &play.game);
    let (mover, position) = (game.seat_of(game.played()), game.position());
    let attacking = position.turn() == Some(Role::Attacker);
    let paused = lang.paused(table::ACCEPT);
    let (long, short) = match play.phase {
        Phase::Choosing if attacking => (&*lang.to_attack(table::ACCEPT), lang.to_attack_short()),
        Phase::Choosing => (&*lang.to_defend(table::ACCEPT), lang.to_defend_short()),
        Phase::Aiming => (lang.to_aim(), lang.to_aim_short()),
        Phase::Thinking | Phase::Decided(_) => (lang.thinking(), lang.thinking()),
        Phase::Paused => (&*paused, &*paused),
        Phase::HandOver | Phase::Over => ("", ""),
    };
    let mut line = take_bottom(&mut area, 1);
    if !long.is_empty() {
        let name = narration::name(game.record().terms(), mover, lang);
        let name = shorten(&name, usize::from(line.width / 3));
        canvas.write(&mut line, &format!(" {name} "), canvas.fill(Tone::Player(mover)).bold());
        take_left(&mut line, 1);
        canvas.write_right(&mut line, &format!(" [{}]", play.cursor), canvas.ink(Tone::Text));
        canvas.text(
            line,
            if width(long) <= line.width { long } else { short },
            canvas.ink(Tone::Text).bold(),
        );
    }

    if play.phase == Phase::Aiming {
        let mut line = take_bottom(&mut area, 1);
        canvas.write(&mut line, &lang.chains_from(play.cursor), canvas.ink(Tone::Dim));
        for (key, way) in table::ARROWS {
            take_left(&mut line, 1);
            let chip = format!(
                " {} {} ",
                canvas.glyphs.arrow(way),
                position.chain(play.cursor, way).count()
            );
            let place = canvas.write(&mut line, &chip, canvas.fill(Tone::Player(mover)).bold());
            canvas.target(place, Target::Key(key));
        }
    }
    let first_turn = game.played() == play.record().given();
    let (text, tone) = match play.hint {
        Some(Hint::Pending) => (Some(lang.hint_pending().into()), Tone::Good),
        Some(Hint::Given(advice)) => {
            let best = narration::suggestion(advice.best, lang);
            let words = if advice.proved {
                lang.hint_proved(best, advice.score)
            } else {
                lang.hint_estimated(best, advice.score, advice.attacks)
            };
            (Some(words), Tone::Good)
        }
        None if play.phase == Phase::Aiming => (None, Tone::Dim),
        None if first_turn && let Some(about) = play.notes.about.get(lang) => {
            (Some(about.into()), Tone::Accent)
        }
        None if game.is_between_legs() && play.phase != Phase::HandOver => (None, Tone::Dim),
        None => (narration::last_move(game, lang), Tone::Dim),
    };
    let text = text.unwrap_or_default();
    let rows = wrap(&text, area.width.into()).len() as u16;
    canvas.paragraph(&mut take_bottom(&mut area, rows), &text, canvas.ink(tone));
}

fn banner(play: &Play, lang: Lang) -> Banner {
    let (game, terms) = (&play.game, play.record().terms());
    let name = |seat| narration::name(terms, seat, lang);
    let scored = |seat| game.score(seat).map(|score| lang.scored(name(seat), score));
    let (first, second, celebrates) = (terms.first, terms.first.other(), play.is_won());
    let both = || Seat::BOTH.into_iter().filter_map(scored).collect();
    let (title, tone, lines, button) = match (play.notes.goal, game.leader()) {
        _ if play.phase == Phase::HandOver => {
            let to_beat = lang.must_beat(name(second), game.score(first).unwrap_or(0));
            (
                lang.swap_roles().into(),
                Tone::Player(second),
                scored(first).into_iter().chain([to_beat]).collect(),
                lang.start_second_leg(),
            )
        }
        (Some(goal), _) => {
            let lines = vec![lang.against_par(game.position().score(), goal.par)];
            match celebrates {
                true => (lang.solved().into(), Tone::Good, lines, lang.more_puzzles()),
                false => (lang.not_solved().into(), Tone::Bad, lines, lang.try_again()),
            }
        }
        (None, Some(winner)) => {
            (lang.wins(name(winner)), Tone::Player(winner), both(), lang.rematch())
        }
        (None, None) if game.score(second).is_some() => {
            (lang.draw().into(), Tone::Accent, both(), lang.rematch())
        }
        (None, None) => (lang.game_over().into(), Tone::Accent, both(), lang.rematch()),
    };
    Banner { title, tone, lines, button, celebrates }
}
