//! The settings dialog. Each change takes effect and is saved at once.

use clap::ValueEnum;
use ratatui::layout::Rect;

use super::window::window;
use crate::store::settings::{SPEEDS, Settings, ThemeName};
use crate::tui::core::area::middle;
use crate::tui::core::{Context, Event, Keymap, Next, Tone, Ui};
use crate::tui::widgets::menu::{Choice, Menu, MenuAction, Row, cycle};
use crate::words::Lang;

#[derive(Default)]
pub struct SettingsDialog {
    menu: Menu,
}

/// Returns a pair for each setting: its menu row, and a copy of `now` in which that setting has
/// been moved `by` places through its list of values. An on/off setting is toggled whatever `by`
/// is.
fn entries(now: Settings, by: isize) -> [(Row, Settings); 7] {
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
        (switch(lang.previews(), now.previews), Settings { previews: !now.previews, ..now }),
        (switch(lang.mouse(), now.mouse), Settings { mouse: !now.mouse, ..now }),
        (switch(lang.ascii_only(), now.ascii), Settings { ascii: !now.ascii, ..now }),
    ]
}

impl SettingsDialog {
    pub fn keys() -> Keymap<MenuAction> {
        MenuAction::keys(true, Lang::key_change, |action| action).dialog()
    }

    pub fn update(&mut self, event: &Event, cx: &mut Context) -> Next {
        let action = MenuAction::of(event, &Self::keys());
        let by =
            match action.and_then(|action| self.menu.act(action, entries(cx.settings, 0).len())) {
                Some(Choice::Adjust(by)) => by,
                Some(Choice::Accept) => 1,
                None => return Next::Stay,
            };
        let (_, changed) = entries(cx.settings, by)[self.menu.selected];
        cx.set_settings(changed);
        Next::Stay
    }

    pub fn draw(&self, ui: &mut Ui, area: Rect) {
        let rows = entries(ui.settings, 0).map(|(row, _)| row);
        let frame = middle(area, 46, rows.len() as u16 + 2);
        let inside = window(ui, frame, ui.lang.settings(), Tone::Text);
        self.menu.draw(ui, inside, &rows);
    }
}
