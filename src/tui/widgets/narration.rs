//! Moves and players, put into words.

use super::fall::is_big;
use crate::domino::{Direction, Level, Match, Move, Record, Role, Seat, Step, Stop, Terms};
use crate::scenario::{Game, Goal};
use crate::words::Lang;

pub fn name(terms: &Terms, seat: Seat, lang: Lang) -> String {
    match terms.player(seat) {
        player if !player.name.is_empty() => player.name.clone(),
        player if player.level == Level::Human => lang.player(seat.number()),
        _ => lang.computer(seat.number()),
    }
}

pub fn level(level: Level, lang: Lang) -> &'static str {
    match level {
        Level::Human => lang.human(),
        Level::Easy => lang.easy(),
        Level::Normal => lang.normal(),
        Level::Hard => lang.hard(),
    }
}

pub fn role(role: Role, lang: Lang) -> &'static str {
    match role {
        Role::Attacker => lang.attacks(),
        Role::Defender => lang.defends(),
    }
}

pub fn goal(goal: Goal, lang: Lang) -> String {
    match goal.role {
        Role::Attacker => lang.goal_reach(goal.par),
        Role::Defender => lang.goal_hold(goal.par),
    }
}

fn direction(direction: Direction, lang: Lang) -> &'static str {
    match direction {
        Direction::East => lang.east(),
        Direction::West => lang.west(),
        Direction::South => lang.south(),
        Direction::North => lang.north(),
    }
}

/// A move as advice gives it: "4,2 north", or "raising 4,2".
pub fn suggestion(suggested: Move, lang: Lang) -> String {
    match suggested {
        Move::Attack(cell, way) => format!("{cell} {}", direction(way, lang)),
        Move::Raise(cell) => lang.raising(cell),
    }
}

/// What the last move did, and why a chain went no further.
pub fn last_move(game: &Match, lang: Lang) -> Option<String> {
    let Step { played, changed } = game.last_step()?;
    let (board, cell) = (game.record().board_of(game.last_leg()), played.cell());
    let who = name(game.record().terms(), game.seat_of(game.played() - 1), lang);
    let Move::Attack(_, way) = played else {
        return Some(if changed.is_empty() {
            lang.raised_standing(who, cell)
        } else {
            lang.raised(who, cell, board.height(cell))
        });
    };
    let (Some(stop), Some(&end)) = (Stop::of(board, changed, way), changed.last()) else {
        return Some(lang.pushed_fallen(who, cell));
    };
    let mut sentences = vec![lang.pushed(who, cell, direction(way, lang), changed.len())];
    sentences.extend(is_big(changed.len()).then(|| lang.big_chain().into()));
    let gaps = usize::from(cell.distance(end)) + 1 - changed.len();
    sentences.extend((gaps > 0).then(|| lang.crossed(gaps)));
    sentences.push(match stop {
        Stop::Edge => lang.stopped_at_edge().into(),
        Stop::Reach { by, short_of } => lang.stopped_short(board.height(by), by, short_of),
    });
    Some(sentences.join(" "))
}

/// The leg and the round of move number `index`, counted from 0: in full, then in short.
pub fn progress(game: &Match, leg: usize, index: usize, lang: Lang) -> Vec<String> {
    let (record, rounds) = (game.record(), game.record().board().rounds() as usize);
    let round = (index.saturating_sub(leg * rounds * 2) / 2 + 1).min(rounds);
    let (long, short) = (lang.round_of(round, rounds), lang.round_short(round, rounds));
    match record.terms().legs.count() {
        1 => vec![long, short],
        legs => vec![
            format!("{}   {long}", lang.leg_of(leg + 1, legs)),
            format!("{} {short}", lang.leg_short(leg + 1)),
            short,
        ],
    }
}

/// What to call a game in a list: its title, or else its players.
pub fn title(Game { record, notes }: &Game, lang: Lang) -> String {
    let [one, two] = Seat::BOTH.map(|seat| name(record.terms(), seat, lang));
    notes.title.get(lang).map_or_else(|| lang.versus(one, two), String::from)
}

/// The board of an unfinished game, and how far it has come.
pub fn summary(record: &Record, lang: Lang) -> String {
    let (board, played) = (record.board(), record.moves().len());
    let round = lang.round_short(played % board.moves_per_leg() / 2 + 1, board.rounds());
    match record.terms().legs.count() {
        1 => format!("{} {round}", board.size()),
        _ => format!(
            "{} {} {round}",
            board.size(),
            lang.leg_short(played / board.moves_per_leg() + 1)
        ),
    }
}
