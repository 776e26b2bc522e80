//! Moves and players, put into words.

use std::cmp::Ordering;

use crate::domino::{
    Direction, Leg, Level, Match, Move, Position, Record, Role, Rule, Seat, Step, Stop, Terms,
};
use crate::engine::Advice;
use crate::scenario::{Content, Deal, Game, Goal};
use crate::text::printable;
use crate::words::Lang;

pub fn name(terms: &Terms, seat: Seat, lang: Lang) -> String {
    match terms.player(seat) {
        player if !player.name.is_empty() => printable(&player.name).into(),
        player if player.level == Level::Human => lang.player(seat.number()),
        player if terms.has_person() => level(player.level, lang).into(),
        _ => lang.computer(seat.number()),
    }
}

pub fn level(level: Level, lang: Lang) -> &'static str {
    match level {
        Level::Human => lang.human(),
        Level::Easy => lang.easy(),
        Level::Casual => lang.casual(),
        Level::Normal => lang.normal(),
        Level::Tough => lang.tough(),
        Level::Hard => lang.hard(),
    }
}

pub fn goal(goal: Goal, lang: Lang) -> String {
    match goal.role {
        Role::Attacker => lang.goal_reach(goal.par),
        Role::Defender => lang.goal_hold(goal.par),
    }
}

pub fn direction(direction: Direction, lang: Lang) -> &'static str {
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
        Move::Attack(cell, way) => lang.pushing(cell, direction(way, lang)),
        Move::Raise(cell) => lang.raising(cell),
    }
}

/// A move that was made: "pushed 4,2 north", or "raised 4,2".
pub fn made(played: Move, lang: Lang) -> String {
    match played {
        Move::Attack(cell, way) => lang.pushed_short(cell, direction(way, lang)),
        Move::Raise(cell) => lang.raised_short(cell),
    }
}

/// A hint, as a friend would give it.
pub fn advice(position: &Position, advice: Advice, lang: Lang) -> String {
    let Advice { best, score, proved, .. } = advice;
    let (cell, height) = (best.cell(), position.board().height(best.cell()));
    let what = match best {
        _ if !position.is_playable(cell) => lang.hint_pass(cell),
        Move::Attack(_, way) => {
            lang.hint_push(height, cell, direction(way, lang), position.chain(cell, way).count())
        }
        Move::Raise(_) => lang.hint_raise(height, cell),
    };
    let why = match best.role() {
        _ if !proved => lang.hint_unproved().into(),
        Role::Attacker => lang.hint_reaches(score),
        Role::Defender => lang.hint_holds(score),
    };
    format!("{what} {why}")
}

pub fn rule(rule: Rule, lang: Lang) -> &'static str {
    match rule {
        Rule::Classic => lang.classic(),
        Rule::Follow => lang.follow(),
    }
}

/// What sets a game apart from a classic one on any board, if anything does.
fn label(rule: Rule, deal: Option<Deal>, lang: Lang) -> Option<String> {
    match (rule, deal) {
        (Rule::Classic, deal) => deal.map(|deal| lang.deal(deal.number())),
        (Rule::Follow, Some(deal)) => Some(lang.follow_deal(deal.number())),
        (Rule::Follow, None) => Some(lang.follow().into()),
    }
}

/// What the last move did, and why a chain went no further.
pub fn last_move(leg: &Leg, name: impl Fn(Role) -> String, lang: Lang) -> Option<String> {
    let Step { played, changed } = leg.last_step()?;
    let (board, cell, who) = (leg.position().board(), played.cell(), name(played.role()));
    let Move::Attack(_, way) = played else {
        return Some(if changed.is_empty() {
            lang.raised_standing(who, cell)
        } else {
            lang.raised(who, cell, board.height(cell))
        });
    };
    let (Some(stop), Some(&end)) = (Stop::of(leg.position(), changed, way), changed.last()) else {
        return Some(lang.pushed_fallen(who, cell));
    };
    let mut sentences = vec![lang.pushed(who, cell, direction(way, lang), changed.len())];

    let gaps = usize::from(cell.distance(end)) + 1 - changed.len();
    sentences.extend((gaps > 0).then(|| lang.crossed(gaps)));
    sentences.push(match stop {
        Stop::Reach { by, short_of } => lang.stopped_short(board.height(by), by, short_of),
        Stop::Edge => lang.stopped_at_edge().into(),
        Stop::NothingLeft => lang.stopped_with_nothing_left().into(),
    });
    Some(sentences.join(" "))
}

/// Headlines for the round of `leg` that holds the move with this `index`, from the longest wording
/// to the shortest. A move outside `leg` gives its first or its last round.
pub fn progress(
    game: &Match,
    deal: Option<Deal>,
    leg: usize,
    index: usize,
    lang: Lang,
) -> Vec<String> {
    let (record, rounds) = (game.record(), game.record().board().rounds() as usize);
    let place = record.place_of(index);
    let round = match place.leg.cmp(&leg) {
        Ordering::Less => 1,
        Ordering::Equal => place.round_number(),
        Ordering::Greater => rounds,
    };
    let (long, short) = (lang.round_of(round, rounds), lang.round_short(round, rounds));
    let mut headlines = match record.terms().legs.count() {
        1 => vec![long, short],
        legs => vec![
            format!("{}   {long}", lang.leg_of(leg + 1, legs)),
            format!("{} {short}", lang.leg_short(leg + 1)),
            short,
        ],
    };
    if let Some(label) = label(record.terms().rule, deal, lang) {
        let numbered = |(headline, gap)| format!("{label}{gap}{headline}");
        let with_deal: Vec<String> =
            headlines.iter().zip(["   ", " ", " "]).map(numbered).collect();
        headlines.splice(..0, with_deal);
    }
    headlines
}

/// What to call a game in a list: its title, or else its players.
pub fn title(Game { record, notes }: &Game, lang: Lang) -> String {
    let [one, two] = Seat::BOTH.map(|seat| name(record.terms(), seat, lang));
    notes.title.get(lang).map_or_else(|| lang.versus(one, two), String::from)
}

/// The kind and the size of a scenario.
pub fn kind(content: &Content, lang: Lang) -> String {
    match content {
        Content::Domino(record) => {
            lang.kind_dominoes(record.board().size(), record.board().rounds())
        }
        Content::Combo(sequence) => lang.kind_combo(sequence.len()),
    }
}

/// The score that BOJ would ask for, unless the first leg is unfinished.
pub fn answer(content: &Content) -> Option<usize> {
    match content {
        Content::Domino(record) => record.finished_first_leg().map(|end| end.score() as usize),
        Content::Combo(sequence) => Some(sequence.score()),
    }
}

/// The board of an unfinished game, and how far it has come.
pub fn summary(record: &Record, lang: Lang) -> String {
    let (board, next) = (record.board(), record.next_place());
    let round = lang.round_short(next.round_number(), board.rounds());
    let name = label(record.terms().rule, Deal::of(record), lang)
        .unwrap_or_else(|| board.size().to_string());
    match record.terms().legs.count() {
        1 => format!("{name} {round}"),
        _ => format!("{name} {} {round}", lang.leg_short(next.leg_number())),
    }
}
