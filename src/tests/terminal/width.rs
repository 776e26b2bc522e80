//! Terminals that draw arrows and lines two cells wide, as Korean consoles can.

use super::*;

const QUESTION: &str = "\x1b[6n";
const NARROW: &str = "\x1b[2;2R";
const WIDE: &str = "\x1b[2;3R";

fn was_asked(pty: &Pty) -> bool {
    String::from_utf8_lossy(&pty.output).contains(QUESTION)
}

fn has_only_ascii_and_hangul(pty: &mut Pty) -> bool {
    pty.screen().contents().chars().all(|c| c.is_ascii() || ('가'..='힣').contains(&c))
}

#[test]
fn a_wide_terminal_gets_ascii_marks_in_korean_for_this_run_only() {
    let home = Home::new();
    let mut pty = home.run("play --lang ko --name1 ★José");
    // The first frame has not waited for the reply.
    assert!(was_asked(pty.expect("도움말")) && !has_only_ascii_and_hangul(&mut pty));
    let is_redrawn = |pty: &mut Pty| {
        has_only_ascii_and_hangul(pty) && pty.screen().contents().contains("도움말")
    };
    pty.send(WIDE).until("ASCII marks", is_redrawn).expect("?Jose");
    pty.send("j").expect("[2,1]").send("q").exit();
    assert!(!home.path(".config").exists());
}

#[test]
fn a_narrow_terminal_keeps_its_marks() {
    let home = Home::new();
    let mut pty = home.run("play --lang ko");
    pty.expect("도움말").send(NARROW).send("j").expect("[2,1]");
    assert!(!has_only_ascii_and_hangul(&mut pty));
}

#[test]
fn the_width_is_measured_only_in_east_asia_and_only_if_ascii_was_not_chosen() {
    for (variables, flags, settings, is_measured) in [
        ("", "", "", false),
        ("LANG=ja_JP.UTF-8", "", "", true),
        ("LANG=ko_KR.UTF-8", "--lang en", "", true),
        ("", "", "lang = 'ko'", true),
        ("LANG=ko_KR.UTF-8", "--ascii", "", false),
        ("LANG=ko_KR.UTF-8", "", "ascii = false", false),
    ] {
        let home = Home::new();
        home.write(".config/topple/settings.toml", settings);
        let mut pty = home.shell(&format!("{variables} exec \"$TOPPLE\" play {flags}"), true);
        assert_eq!(was_asked(pty.expect("[1,1]")), is_measured, "{variables} {flags} {settings}");
    }
}
