//! Describes moves, players and games in words, in the player's language.

use std::cmp::Ordering;

use crate::domino::{
    Direction, Leg, Level, Match, Move, Position, Record, Role, Rule, Seat, Step, Stop, Terms,
};
use crate::engine::Advice;
use crate::scenario::{Content, Deal, Game, Goal};
use crate::text::printable;
use crate::words::Lang;

/// The name to show for the player in `seat`. A person without a name is called "Player 1" or
/// "Player 2". A computer without one is called by its level if it plays a person, and otherwise
/// "Computer 1" or "Computer 2".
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

/// Words for a move that is being suggested: "4,2 north", or "raising 4,2".
pub fn suggestion(suggested: Move, lang: Lang) -> String {
    match suggested {
        Move::Attack(cell, way) => lang.pushing(cell, direction(way, lang)),
        Move::Raise(cell) => lang.raising(cell),
    }
}

/// Words for a move that has been made: "pushed 4,2 north", or "raised 4,2".
pub fn made(played: Move, lang: Lang) -> String {
    match played {
        Move::Attack(cell, way) => lang.pushed_short(cell, direction(way, lang)),
        Move::Raise(cell) => lang.raised_short(cell),
    }
}

/// The full text of a hint: the move to make, and then the score that it leads to, or a remark that
/// the move has not been proved best.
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

/// A name for the kind of game: "Deal 7", "Follow deal 7" or "Follow". A deal is a numbered,
/// ready-made pair of boards. Returns `None` for a game with the classic rule that is not a deal.
fn label(rule: Rule, deal: Option<Deal>, lang: Lang) -> Option<String> {
    match (rule, deal) {
        (Rule::Classic, deal) => deal.map(|deal| lang.deal(deal.number())),
        (Rule::Follow, Some(deal)) => Some(lang.follow_deal(deal.number())),
        (Rule::Follow, None) => Some(lang.follow().into()),
    }
}

/// Describes the last move of `leg` and, for an attack, why its chain stopped. `name` gives the
/// name of the player in a role. Returns `None` if the leg has no moves yet.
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

/// Headlines for the title bar that say how far the game has come, such as "Round 3 of 6". They are
/// wordings of the same thing, from the longest to the shortest.
///
/// The round is that of the move at `index` in the whole game. If that move comes before `leg` or
/// after it, the leg's first or last round is used.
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

/// What to call a game in a list: its title, or the names of its players if it has no title.
pub fn title(Game { record, notes }: &Game, lang: Lang) -> String {
    let [one, two] = Seat::BOTH.map(|seat| name(record.terms(), seat, lang));
    notes.title.get(lang).map_or_else(|| lang.versus(one, two), String::from)
}

/// Says whether `content` is a domino game or a combo, and how large it is.
pub fn kind(content: &Content, lang: Lang) -> String {
    match content {
        Content::Domino(record) => {
            lang.kind_dominoes(record.board().size(), record.board().rounds())
        }
        Content::Combo(sequence) => lang.kind_combo(sequence.len()),
    }
}

/// The score that a correct solution of the contest problem would print for `content`. For a domino
/// game this is the score of the first leg, or `None` if that leg is unfinished.
pub fn answer(content: &Content) -> Option<usize> {
    match content {
        Content::Domino(record) => record.finished_first_leg().map(|end| end.score() as usize),
        Content::Combo(sequence) => Some(sequence.score()),
    }
}

/// A short description of an unfinished game, such as "Deal 7 Leg 2 R 3/6". A classic game that is
/// not a deal is named by the size of its board.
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
