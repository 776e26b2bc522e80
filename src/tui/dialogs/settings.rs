//! The settings, each of which takes effect and is saved as it is changed.

use clap::ValueEnum;
use ratatui::layout::Rect;

use crate::store::settings::{SPEEDS, Setting, Settings, ThemeName};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, middle};
use crate::tui::keymap::Mode;
use crate::tui::screen::{Context, Request, Screen};
use crate::tui::theme::Tone;
use crate::tui::widgets::menu::{Choice, Menu, Row, cycle};
use crate::words::Lang;

#[derive(Default)]
pub struct SettingsDialog {
    menu: Menu,
}

/// Each setting, moved `by` places through its values.
fn shifted(settings: Settings, by: isize) -> [Setting; 6] {
    let switch = |on| cycle(&[false, true], on, by);
    [
        Setting::Theme(cycle(ThemeName::value_variants(), settings.theme, by)),
        Setting::Lang(cycle(Lang::value_variants(), settings.lang, by)),
        Setting::Speed(cycle(&SPEEDS, settings.speed, by)),
        Setting::Animation(switch(settings.animation)),
        Setting::Mouse(switch(settings.mouse)),
        Setting::Ascii(switch(settings.ascii)),
    ]
}

fn row(setting: Setting, lang: Lang) -> Row {
    let switch = |on| if on { lang.on() } else { lang.off() };
    match setting {
        Setting::Theme(theme) => {
            let names = [
                lang.theme_terminal(),
                lang.theme_dark(),
                lang.theme_light(),
                lang.theme_colour_blind(),
                lang.theme_mono(),
            ];
            Row::adjustable(lang.theme(), names[theme as usize])
        }
        Setting::Lang(chosen) => Row::adjustable(lang.language(), chosen.own_name()),
        Setting::Speed(speed) => Row::adjustable(lang.autoplay_speed(), lang.per_second(speed)),
        Setting::Animation(on) => Row::adjustable(lang.animation(), switch(on)),
        Setting::Mouse(on) => Row::adjustable(lang.mouse(), switch(on)),
        Setting::Ascii(on) => Row::adjustable(lang.ascii_only(), switch(on)),
    }
}

impl Screen for SettingsDialog {
    fn mode(&self) -> Mode {
        Mode::Settings
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let by = match self.menu.act(&action, shifted(cx.settings, 0).len()) {
            Some(Choice::Adjust(by)) => by,
            Some(Choice::Accept) => 1,
            None => return,
        };
        cx.ask(Request::Set(shifted(cx.settings, by)[self.menu.selected]));
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let rows = shifted(canvas.settings, 0).map(|setting| row(setting, canvas.lang));
        let inside = canvas.window(
            middle(area, 46, rows.len() as u16 + 2),
            canvas.lang.settings(),
            Tone::Accent,
        );
        self.menu.draw(canvas, inside, &rows);
    }
}
