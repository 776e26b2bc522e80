//! The settings, each of which takes effect and is saved as it is changed.

use clap::ValueEnum;
use ratatui::layout::Rect;

use crate::store::settings::{SPEEDS, Settings, ThemeName};
use crate::tui::core::area::middle;
use crate::tui::core::{Canvas, Context, Controls, Gesture, Keymap, Request, Screen, Tone};
use crate::tui::widgets::menu::{Choice, Menu, MenuAction, Row, cycle};
use crate::words::Lang;

struct SettingsDialog {
    menu: Menu,
}

pub fn open(cx: &mut Context) {
    cx.push(SettingsDialog { menu: Menu::default() });
}

/// Each setting's row, and the settings with that one moved `by` places through its values.
fn entries(now: Settings, by: isize) -> [(Row, Settings); 6] {
    let lang = now.lang;
    let switch = |label, on| Row::adjustable(label, if on { lang.on() } else { lang.off() });
    let theme = match now.theme {
        ThemeName::Terminal => lang.theme_terminal(),
        ThemeName::Dark => lang.theme_dark(),
        ThemeName::Light => lang.theme_light(),
        ThemeName::ColourBlind => lang.theme_colour_blind(),
        ThemeName::Mono => lang.theme_mono(),
    };
    [
        (
            Row::adjustable(lang.theme(), theme),
            Settings { theme: cycle(ThemeName::value_variants(), now.theme, by), ..now },
        ),
        (
            Row::adjustable(lang.language(), lang.own_name()),
            Settings { lang: cycle(Lang::value_variants(), lang, by), ..now },
        ),
        (
            Row::adjustable(lang.autoplay_speed(), lang.per_second(now.speed)),
            Settings { speed: cycle(&SPEEDS, now.speed, by), ..now },
        ),
        (switch(lang.animation(), now.animation), Settings { animation: !now.animation, ..now }),
        (switch(lang.mouse(), now.mouse), Settings { mouse: !now.mouse, ..now }),
        (switch(lang.ascii_only(), now.ascii), Settings { ascii: !now.ascii, ..now }),
    ]
}

impl SettingsDialog {
    fn change(
        &mut self,
        choose: impl FnOnce(&mut Menu, usize) -> Option<Choice>,
        cx: &mut Context,
    ) {
        let by = match choose(&mut self.menu, entries(cx.settings, 0).len()) {
            Some(Choice::Adjust(by)) => by,
            Some(Choice::Accept) => 1,
            None => return,
        };
        let (_, changed) = entries(cx.settings, by)[self.menu.selected];
        cx.ask(Request::Set(changed));
    }
}

impl Controls for SettingsDialog {
    type Action = MenuAction;

    fn keys(&self) -> Keymap<MenuAction> {
        MenuAction::keys(true, Lang::key_change, |action| action).dialog()
    }

    fn act(&mut self, action: MenuAction, cx: &mut Context) {
        self.change(|menu, rows| menu.act(action, rows), cx);
    }
}

impl Screen for SettingsDialog {
    fn is_dialog(&self) -> bool {
        true
    }

    fn point(&mut self, gesture: Gesture, cx: &mut Context) {
        self.change(|menu, rows| menu.point(gesture, rows), cx);
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let rows = entries(canvas.settings, 0).map(|(row, _)| row);
        let window = middle(area, 46, rows.len() as u16 + 2);
        let inside = canvas.window(window, canvas.lang.settings(), Tone::Accent);
        self.menu.draw(canvas, inside, &rows);
    }
}
