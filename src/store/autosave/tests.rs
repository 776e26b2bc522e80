use super::*;
use crate::text::is_unprintable;

const STARTED: &str = "1 2 1\n2 1\n1 1 E\n";

fn scenario(text: &str) -> Scenario {
    Scenario::parse(text.as_bytes()).unwrap()
}

fn saved(state: &Path, text: &str) -> Autosave {
    let autosave = Autosave::new(Kind::Game);
    autosave.save(Some(state), &scenario(text), None).unwrap();
    autosave
}

fn path(autosave: Autosave) -> PathBuf {
    autosave.slot.get().unwrap().path.clone()
}

fn errors(state: &Path) -> Vec<AutosaveError> {
    let mut errors = Vec::new();
    assert!(newest(state, Kind::Game, |error| errors.push(error)).is_none());
    errors
}

#[test]
fn a_game_is_offered_only_once_its_player_has_gone() {
    let state = tempfile::tempdir().unwrap();
    let autosave = saved(state.path(), STARTED);
    assert!(errors(state.path()).is_empty());
    drop(autosave);
    assert_eq!(newest(state.path(), Kind::Game, drop).unwrap().scenario, scenario(STARTED));
}

#[test]
fn a_game_moves_to_finished_and_back_when_undone() {
    let state = tempfile::tempdir().unwrap();
    let count = |folder| newest_first(&state.path().join(folder), "").len();
    let autosave = saved(state.path(), "1 2 1\n2 1\n1 1 E\n1 1\n");
    assert_eq!((count(UNFINISHED), count(FINISHED)), (0, 1));
    autosave.save(Some(state.path()), &scenario(STARTED), None).unwrap();
    assert_eq!((count(UNFINISHED), count(FINISHED)), (1, 0));
}

#[test]
fn no_finished_game_and_no_combo_is_deleted_however_many_there_are() {
    let state = tempfile::tempdir().unwrap();
    for _ in 0..60 {
        saved(state.path(), "1 1 1\n1\n1 1 E\n1 1\n");
        Autosave::new(Kind::Combo).save(Some(state.path()), &scenario("2 LR"), None).unwrap();
    }
    assert_eq!(Saved::list(state.path()).len(), 120);
}

#[test]
fn an_autosave_cut_short_anywhere_is_set_aside_whole() {
    let state = tempfile::tempdir().unwrap();
    let path = path(saved(state.path(), STARTED));
    let whole = fs::read(&path).unwrap();
    for length in 0..whole.len() - 1 {
        fs::write(&path, &whole[..length]).unwrap();
        let [AutosaveError::SetAside(aside)] = &errors(state.path())[..] else {
            panic!("kept {length} bytes")
        };
        assert_eq!(fs::read(aside).unwrap(), whole[..length]);
        assert!(!path.exists());
    }
}

#[test]
fn an_autosave_of_a_newer_format_is_reported_and_left_alone() {
    let state = tempfile::tempdir().unwrap();
    let path = path(saved(state.path(), STARTED));
    fs::write(&path, "anything\n# topple-format: 4\n").unwrap();
    assert!(errors(state.path())[0].describe(Lang::En).contains("has format 4"));
    assert!(path.exists());
}

#[test]
fn the_path_of_a_recording_adds_no_line_and_reads_back() {
    let state = tempfile::tempdir().unwrap();
    let recording = state.path().join("a\u{2028}b\u{85}c\n한\u{7f}.txt");
    let autosave = Autosave::new(Kind::Game);
    autosave.save(Some(state.path()), &scenario(STARTED), Some(&recording)).unwrap();
    let text = fs::read_to_string(path(autosave)).unwrap();
    assert!(text.chars().all(|c| c == '\n' || !is_unprintable(c)), "{text:?}");
    assert_eq!(newest(state.path(), Kind::Game, drop).unwrap().recording.unwrap().path, recording);
}
