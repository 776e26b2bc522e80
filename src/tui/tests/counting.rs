//! One match has one autosave, and counts once in the record.

use super::play::{STRONG_LEG, WEAK_LEG};
use super::*;
use crate::domino::Terms;
use crate::store::results::{Pairing, Results};

impl Driver {
    /// How many matches between two people the record holds, with or without aid.
    fn counted_matches(&self) -> u32 {
        let results = Results::load(&self.home.path().join("state")).unwrap();
        let tallies =
            [false, true].map(|aided| results.of(&Pairing::new(&Terms::default(), aided)));
        tallies.into_iter().flatten().map(|tally| tally.won + tally.drawn + tally.lost).sum()
    }

    /// Closes the window, and opens the file `name` of the home folder in another.
    fn restart_on(self, name: &str) -> Self {
        let path = self.home.path().join(name);
        self.restart(Place::Path(path))
    }

    fn play_second_leg(&mut self) -> &mut Self {
        self.keys("<Enter>").keys(STRONG_LEG).rest()
    }
}

fn saved_after_first_leg() -> Driver {
    let mut driver = Driver::open(MATCH);
    driver.keys(WEAK_LEG).rest().save_as("s", "r.txt");
    driver
}

#[test]
fn a_match_that_is_finished_from_its_file_is_not_offered_again_and_counts_once() {
    let mut driver = saved_after_first_leg().restart_on("r.txt");
    assert_eq!(driver.play_second_leg().autosaves().len(), 1);
    driver.keys("<Esc>").lacks("Continue");

    let mut driver = driver.restart_on("r.txt");
    assert_eq!(driver.play_second_leg().counted_matches(), 1);
}

#[test]
fn opening_the_file_of_the_match_in_play_makes_no_second_autosave() {
    let mut driver = saved_after_first_leg();
    let path = driver.home.path().join("r.txt");
    driver.paste(path.to_str().unwrap());
    assert_eq!(driver.play_second_leg().autosaves().len(), 1);
}

#[test]
fn moves_that_were_made_after_the_file_was_saved_are_kept_and_still_count_once() {
    let mut driver = saved_after_first_leg();
    driver.keys("<Enter>11<S-Right>");
    let mut driver = driver.restart_on("r.txt");
    assert_eq!(driver.play_second_leg().autosaves().len(), 2);
    driver.keys("<Esc>c<Enter><S-Up>").rest().shows("next match");
    assert_eq!(driver.counted_matches(), 1);
}

#[test]
fn a_file_without_an_id_is_one_match_each_time_it_is_opened() {
    let mut driver = saved_after_first_leg();
    let path = driver.home.path().join("r.txt");
    fs::write(&path, fs::read_to_string(&path).unwrap().replace("match-id", "remark")).unwrap();
    for _ in 0..2 {
        driver = driver.restart_on("r.txt");
        assert_eq!(driver.play_second_leg().counted_matches(), 1);
    }
}

#[test]
fn two_matches_with_the_same_moves_count_twice() {
    let mut driver = saved_after_first_leg();
    driver.play_second_leg();
    let mut driver = driver.restart(open(scenario(MATCH)));
    assert_eq!(driver.keys(WEAK_LEG).rest().play_second_leg().counted_matches(), 2);
}

#[test]
fn a_match_that_ends_while_the_record_is_damaged_counts_once_it_is_mended() {
    let mut driver = saved_after_first_leg();
    let record = driver.flush().home.path().join("state/record.json");
    fs::write(&record, "{").unwrap();
    driver.play_second_leg().shows("will be counted");
    assert!(!driver.latest_autosave().notes.is_counted);

    fs::remove_file(record).unwrap();
    let driver = driver.restart(START);
    assert_eq!(driver.counted_matches(), 1);
    assert_eq!(driver.restart(START).counted_matches(), 1);
}

#[test]
fn playing_on_from_a_finished_match_never_counts() {
    let mut driver = saved_after_first_leg();
    // The file has no id and is not marked as counted, as if someone else had sent it.
    let record = driver.play_second_leg().latest_autosave().record;
    let replay = Place::Replay(record.clone().into(), None);
    for place in [replay, Place::analysis(record.into(), None)] {
        let mut driver = Driver::new(place);
        driver.keys("p").keys(WEAK_LEG).rest().play_second_leg().shows("wins!");
        assert_eq!(driver.counted_matches(), 0);
    }
}

#[test]
fn a_warning_makes_an_unread_notice_look_like_one() {
    let mut driver = Driver::start();
    driver.app.cx.tell("Saved.");
    driver.app.cx.warn("The disk is full.");
    driver.app.cx.tell("Saved again.");
    assert_eq!(driver.app.cx.notice.unwrap().tone, crate::tui::core::Tone::Bad);
}
