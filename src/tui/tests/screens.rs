//! Every screen and dialog: as snapshots, and checked for what must hold in any language and size.

use ratatui::style::{Color, Modifier};

use super::*;
use crate::scenario::{Needs, bundled};
use crate::session::Source;
use crate::store::settings::ThemeName;
use crate::tui::core::{Theme, palette};
use crate::words::Lang;

/// One driver for each thing that can be on screen.
fn gallery(settings: Settings) -> Vec<(&'static str, Driver)> {
    let named = format!("{MATCH}# name-1: 공격하는 도미노 장인\n");
    let large = format!("60 90 1\n{}30 5 E\n30 9", format!("{}\n", "213".repeat(30)).repeat(60));
    let puzzle = open(bundled::puzzles().nth(1).unwrap().1);
    let open = |text: &str| open(scenario(text));
    let invalid = || crate::scenario::read(b"1 2 1\n1 1\n0 1 E", Needs::Board).unwrap();
    let (push_east, push_north, push_south) = ("<S-Right>", "<S-Up>", "<S-Down>");
    let (raise, start_second_leg) = ("<Enter>", "<Enter>");
    let first_leg = [push_east, raise, push_north].concat();
    let whole_match = [&first_leg, start_second_leg, push_east, raise, push_south].concat();
    // These keys choose a row of the start screen.
    let start_follow = "jjl<Enter>";
    let open_puzzles = "jjj<Enter>";
    let open_lessons = "jjjj<Enter>";
    let open_options = "jjjjj<Enter>";
    let scenes = [
        ("start", START, String::new()),
        ("aim", START, "<Enter>jl<Enter>".into()),
        ("defend", open(MATCH), "jlll<S-Left>".into()),
        ("steer", START, [start_follow, push_south].concat()),
        ("follow", START, [start_follow, push_south, raise].concat()),
        ("refusal", open(MATCH), "<S-Right>j<Enter>".into()),
        ("hint", open(MATCH), "i".into()),
        ("hand-over", open(MATCH), first_leg),
        ("result", open(MATCH), whole_match.clone()),
        ("exercise", open(MATCH), whole_match),
        ("what-if", open(FINISHED), "v22<S-Right>".into()),
        ("options", START, open_options.into()),
        ("puzzle", puzzle, String::new()),
        ("replay", open(FINISHED), "lll".into()),
        ("review", open(FINISHED), "v".into()),
        ("large", open(&large), "l".into()),
        ("spaced", open(&large), "lz".into()),
        ("overview", open(&large), "lm".into()),
        ("combo-empty", START, "<Tab>".into()),
        ("combo", open("1LS2SKRLRRK3"), "b".into()),
        ("typing", open("LR"), "eLS1R".into()),
        ("editor", editor_with(FINISHED), String::new()),
        ("confirm", editor_with(FINISHED), "1".into()),
        ("prompt", open(MATCH), "g9<Enter>".into()),
        ("help", open(MATCH), "?".into()),
        ("rules", open(MATCH), "?<PageDown><PageDown><PageDown>".into()),
        ("settings", START, ",".into()),
        ("picker", START, String::new()),
        ("puzzles", START, open_lessons.into()),
        ("endless", START, open_puzzles.into()),
        ("missed", START, [open_puzzles, raise].concat()),
        ("diagnostic", open(MATCH), String::new()),
        ("hangul-files", START, "j".into()),
        ("hangul-name", open(&named), "<S-Right>s이름".into()),
    ];
    let stage = |(name, place, keys): (&'static str, Place, String)| {
        let mut driver = Driver::with(place, settings);
        match name {
            "picker" | "hangul-files" => _ = driver.pick_from_examples(),
            "diagnostic" => driver.app.open(Place::Case(Source::new("input.txt", invalid()))),
            _ => {}
        }
        driver.keys(&keys).think().rest().think().think();
        if name == "exercise" {
            driver.keys("l").think();
        }
        (name, driver)
    };
    scenes.into_iter().map(stage).collect()
}

fn pictures(settings: Settings, size: (u16, u16), only: &[&str]) -> String {
    let wanted =
        gallery(settings).into_iter().filter(|(name, _)| only.is_empty() || only.contains(name));
    let picture = |(name, mut driver): (&str, Driver)| {
        driver.size = size;
        format!("== {name}\n{}", driver.screen())
    };
    wanted.map(picture).collect()
}

const KOREAN: fn() -> Settings = || Settings { lang: Lang::Ko, ..Settings::default() };
const DIALOGS: &[&str] = &[
    "confirm",
    "prompt",
    "help",
    "rules",
    "settings",
    "picker",
    "puzzles",
    "diagnostic",
    "hangul-files",
    "hangul-name",
];
const MAIN: &[&str] = &["start", "aim", "defend", "follow", "result", "review", "combo", "editor"];

#[test]
fn english() {
    insta::assert_snapshot!(pictures(Settings::default(), (80, 24), &[]));
}

#[test]
fn korean() {
    insta::assert_snapshot!(pictures(KOREAN(), (80, 24), &[]));
}

#[test]
fn smallest() {
    insta::assert_snapshot!(pictures(Settings::default(), (40, 12), &[]));
}

#[test]
fn large() {
    insta::assert_snapshot!(pictures(Settings::default(), (160, 48), &["defend", "combo"]));
}

#[test]
fn ascii() {
    let settings = Settings { ascii: true, ..Settings::default() };
    insta::assert_snapshot!(pictures(settings, (80, 24), MAIN));
    for (name, mut driver) in
        gallery(settings).into_iter().filter(|(name, _)| !name.starts_with("hangul"))
    {
        for size in [(40, 12), (80, 24), (200, 50)] {
            driver.size = size;
            let screen = driver.screen();
            assert!(
                screen.lines().all(|line| line.is_ascii() || line.contains("예제")),
                "{name}\n{screen}"
            );
        }
    }
}

/// With no colours, the picture is its characters and which of them are reversed.
#[test]
fn monochrome() {
    let mut pictures = String::new();
    for (name, mut driver) in gallery(Settings { theme: ThemeName::Mono, ..Settings::default() }) {
        let mut frame = driver.frame();
        assert!(
            frame.content.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)),
            "{name}"
        );
        if MAIN.contains(&name) {
            let reversed = frame
                .content
                .iter_mut()
                .filter(|cell| cell.symbol() == " " && cell.modifier.contains(Modifier::REVERSED));
            reversed.for_each(|cell| _ = cell.set_symbol("█"));
            let lines = frame.content.chunks(80).map(|line| {
                line.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_owned()
                    + "\n"
            });
            pictures += &format!("== {name}\n{}", lines.collect::<String>());
        }
    }
    insta::assert_snapshot!(pictures);
}

#[test]
fn no_korean_screen_overflows_or_breaks_a_border_at_any_width() {
    for (name, mut driver) in gallery(KOREAN()) {
        for size in (0..=130).flat_map(|columns| [(columns, 12), (columns, 24)]) {
            driver.size = size;
            let frame = driver.frame();
            for line in frame.content.chunks(usize::from(size.0).max(1)) {
                for (column, _) in
                    line.iter().enumerate().filter(|(_, cell)| width(cell.symbol()) > 1)
                {
                    // Anything under a wide glyph's second half, a border included, is not shown.
                    let hidden = line.get(column + 1).map(|cell| cell.symbol());
                    assert_eq!(
                        hidden,
                        Some(" "),
                        "{name} at {size:?}, column {column}\n{}",
                        driver.screen()
                    );
                }
            }
            if DIALOGS.contains(&name) && size.0 >= 40 {
                assert_dialog_is_whole(&frame, name);
            }
        }
    }
}

/// A dialog's frame is the one with a title, and its sides must run unbroken from the top corners.
fn assert_dialog_is_whole(frame: &Buffer, name: &str) {
    let symbol = |x, y| frame.cell((x, y)).map_or("", |cell| cell.symbol());
    let titled = |at: &ratatui::layout::Position| {
        symbol(at.x, at.y) == "╭"
            && symbol(at.x + 2, at.y) == " "
            && width(symbol(at.x + 3, at.y)) == 2
    };
    let corner =
        frame.area.positions().find(titled).unwrap_or_else(|| panic!("no dialog in {name}"));
    let right = (corner.x..frame.area.width).find(|&x| symbol(x, corner.y) == "╮").unwrap();
    for (x, end) in [(corner.x, "╰"), (right, "╯")] {
        let first_other = (corner.y + 1..).map(|y| symbol(x, y)).find(|&symbol| symbol != "│");
        assert_eq!(first_other, Some(end), "{name} in {:?}", frame.area);
    }
}

#[test]
fn a_tiny_terminal_says_what_it_needs() {
    let mut driver = Driver::open(MATCH);
    driver.size = (39, 12);
    driver.shows("40x12");
}

#[test]
fn every_bundled_scenario_is_finished_and_described_in_both_languages() {
    assert_eq!(bundled::scenarios().count(), 10);
    for (name, scenario) in bundled::scenarios().chain(bundled::puzzles()) {
        let notes = scenario.notes.clone();
        assert!(
            [notes.title.en, notes.title.ko, notes.about.en, notes.about.ko]
                .iter()
                .all(|text| !text.is_empty()),
            "{name}"
        );
        assert_eq!(scenario.warning(), None, "{name}");
        assert!(
            scenario
                .into_game()
                .is_none_or(|game| game.record.is_finished() == notes.goal.is_none()),
            "{name}"
        );
    }
}

/// The contrast of a cell's character with its background, as WCAG defines it.
fn contrast(cell: &ratatui::buffer::Cell) -> f32 {
    let [one, other] = [cell.fg, cell.bg].map(|colour| palette::luminance(colour) + 0.05);
    (one / other).max(other / one)
}

#[test]
fn all_text_has_a_contrast_of_4_5_and_dimmed_text_of_3() {
    let mut faults = std::collections::BTreeSet::new();
    for theme in [ThemeName::Dark, ThemeName::Light, ThemeName::ColourBlind] {
        for (name, mut driver) in gallery(Settings { theme, ..Settings::default() }) {
            for has_rgb in [false, true] {
                let settings = Settings { theme, has_rgb, ..Settings::default() };
                driver.app.cx.theme = Theme::of(settings);
                let dimmed = Theme::of(settings).dimmed.fg;
                for cell in &driver.frame().content {
                    let least = if Some(cell.fg) == dimmed { 3.0 } else { 4.5 };
                    if cell.symbol().contains(char::is_alphanumeric) && contrast(cell) < least {
                        faults.insert(format!("{theme:?}: {} on {} in {name}", cell.fg, cell.bg));
                    }
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_cell_shows_its_height_and_state_at_every_zoom() {
    let mut driver = Driver::open("1 2 2\n4 1\n1 2 E");
    driver.size = (120, 35);
    driver.keys("h").keys(&"x".repeat(12));
    for _ in 0..=12 {
        let screen = driver.screen().replace(' ', "");
        assert!(screen.contains("4S") && screen.contains("1F→"), "{}", driver.screen());
        driver.keys("z");
    }
}

#[test]
fn nothing_is_cut_off_at_80x24() {
    for settings in [Settings::default(), KOREAN()] {
        for (name, mut driver) in
            gallery(settings).into_iter().filter(|(name, _)| !name.starts_with("hangul"))
        {
            let screen = driver.screen();
            assert!(
                !screen.replace("...", "").contains("..") || name == "picker",
                "{name}\n{screen}"
            );
        }
    }
}
