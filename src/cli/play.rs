//! `topple play`: which game the flags ask for.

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
    // Recording may go on in the file that is being continued, if that has nothing else in it.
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

/// The deal to play, unless the flags describe a random board.
fn wanted_deal(args: &PlayArgs, habits: &Habits) -> Option<Deal> {
    let is_open = matches!(args.random, RandomBoard { size: None, rounds: None, seed: None });
    let fresh = || is_open.then(|| habits.fresh_deal(args.game.rule(), random_seed()));
    args.game.deal(args.deal).or_else(fresh)
}

/// A deal is between those who played last.
fn new_match(args: &PlayArgs, deal: Option<Deal>, habits: &Habits) -> Record {
    let seed = args.random.seed();
    let mut terms = Terms { legs: Legs::Two, rule: args.game.rule(), seed, ..Terms::default() };
    let Some(deal) = deal else { return Record::new(args.random.board(seed), terms) };
    terms.players = habits.terms(seed).players;
    // `--p1 hard` alone means against a person.
    if args.p1.or(args.p2).is_some() {
        terms.players.iter_mut().for_each(|player| player.level = Level::Human);
    }
    deal.record(terms)
}

/// `record` on the terms of the flags.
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
    // A move must stay in the leg that it was made in.
    let end_of_shorter_leg = MovePlace::start_of(1).index(rounds.min(old_rounds));
    let keeps_legs = !reshaped || setup.played <= end_of_shorter_leg;
    match Record::checked(setup) {
        Ok(record) if keeps_legs => Ok(record),
        _ => Err(Error::saying(|lang| lang.moves_do_not_fit().into())),
    }
}
