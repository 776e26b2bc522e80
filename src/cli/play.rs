//! `topple play`: works out which game the flags ask for, and opens it.
//!
//! The game comes from a file, from a random board, or from a *deal*, which is a numbered pair of
//! boards with one for each leg of a match.

use super::args::{Look, PlayArgs, RandomBoard};
use super::input::InputFile;
use super::launch::{Launcher, or_piped, require_terminal};
use super::{Error, random_seed};
use crate::domino::{Legs, Level, MovePlace, Record, Rule, Terms};
use crate::scenario::{Deal, Game};
use crate::session::Document;
use crate::store::autosave::Kind;
use crate::store::habits::Habits;
use crate::store::recording::Recording;
use crate::tui::Place;

pub fn run(args: PlayArgs, look: Look) -> Result<(), Error> {
    let mut launcher = Launcher::new(look);
    launcher.needs = args.game.needs();
    let names_a_board = args.random.size.is_some() || args.deal.is_some();
    let source = if names_a_board { None } else { or_piped(args.file.clone()) };
    let deal = source.is_none().then(|| wanted_deal(&args, &launcher.store.habits)).flatten();
    let Game { mut record, mut notes } = match &source {
        Some(path) => launcher.load(path, args.case, InputFile::game)?,
        None => new_match(&args, deal, &launcher.store.habits).into(),
    };
    // `--record` may name the file of the game that is being continued. `as_found` lets the
    // recording check that the file holds nothing but this game, so that overwriting it loses
    // nothing.
    let continues = source.is_some() && args.record.is_some() && !record.is_finished();
    let as_found = continues.then(|| Game { record: record.clone(), notes: notes.clone() }.into());
    if record.is_finished() {
        (record, notes) = (record.afresh(), notes.afresh());
    }
    let game = Game { record: with_flags(record, &args)?, notes };
    let recording = args.record.map(|path| Recording::to(path, as_found.as_ref()));
    require_terminal()?;
    if let Some(deal) = deal {
        let before = launcher.store.habits.terms(0);
        launcher.store.remember(|habits| {
            habits.note_deal(deal);
            habits.note_rule(deal.rule());
            habits.note_players(&before, game.record.terms());
        });
    }
    let document = Document::new(Kind::Game).with_source(launcher.source.clone());
    launcher.show(Place::Play(game, document, recording))
}

/// The deal that `--deal` names, or else one that has not been played lately. Returns `None` if
/// there is no `--deal`, and `--size`, `--rounds` or `--seed` asks for a random board.
fn wanted_deal(args: &PlayArgs, habits: &Habits) -> Option<Deal> {
    let is_open = matches!(args.random, RandomBoard { size: None, rounds: None, seed: None });
    let fresh = || is_open.then(|| habits.fresh_deal(args.game.rule(), random_seed()));
    args.game.deal(args.deal).or_else(fresh)
}

/// A new match of two legs, on `deal` or else on a random board. A deal starts with the same
/// players as the user's last match, which `habits` remembers.
fn new_match(args: &PlayArgs, deal: Option<Deal>, habits: &Habits) -> Record {
    let seed = args.random.seed();
    let mut terms = Terms { legs: Legs::Two, rule: args.game.rule(), seed, ..Terms::default() };
    let Some(deal) = deal else { return Record::new(args.random.board(seed), terms) };
    terms.players = habits.terms(seed).players;
    // If either level is given, the remembered levels are dropped. So `--p1 hard` alone means the
    // computer against a person.
    if args.p1.or(args.p2).is_some() {
        terms.players.iter_mut().for_each(|player| player.level = Level::Human);
    }
    deal.record(terms)
}

/// Applies the flags for rounds, legs, passing, the seed and the players to `record`. Returns an
/// error if they conflict with its rule or with the moves already played.
fn with_flags(record: Record, args: &PlayArgs) -> Result<Record, Error> {
    if args.allow_pass && record.terms().rule == Rule::Follow {
        return Err(Error::saying(|lang| lang.follow_and_pass().into()));
    }
    let old_rounds = record.board().rounds();
    let rounds = args.random.rounds.unwrap_or(old_rounds);
    let legs = args.legs.unwrap_or(record.terms().legs);
    let reshaped = rounds != old_rounds || legs != record.terms().legs;
    let mut setup = if reshaped { record.without_undone() } else { record }.into_setup();
    setup.second_board.take_if(|_| legs == Legs::One);
    for board in setup.second_board.iter_mut().chain([&mut setup.board]) {
        *board = board.with_rounds(rounds).expect("clap checks the rounds");
    }

    let terms = &mut setup.terms;
    terms.legs = legs;
    terms.allow_pass |= args.allow_pass;
    terms.seed = args.random.seed.unwrap_or(terms.seed);
    for (player, (level, name)) in
        terms.players.iter_mut().zip([(args.p1, &args.name1), (args.p2, &args.name2)])
    {
        player.level = level.unwrap_or(player.level);
        player.name = name.as_deref().unwrap_or(&player.name).trim().into();
    }
    // Changing the number of rounds shifts the boundary between the legs, which must not put a
    // played move into a different leg. So the rounds or legs can change only if all the played
    // moves fit in the first leg, both before and after the change.
    let end_of_shorter_leg = MovePlace::start_of(1).index(rounds.min(old_rounds));
    let keeps_legs = !reshaped || setup.played <= end_of_shorter_leg;
    match Record::checked(setup) {
        Ok(record) if keeps_legs => Ok(record),
        _ => Err(Error::saying(|lang| lang.moves_do_not_fit().into())),
    }
}
