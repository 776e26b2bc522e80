//! Builds the help page: the rules, a legend of the symbols, and the current keys in groups.

use ratatui::style::Stylize;
use ratatui::text::Span;

use super::reader::{Part, Reader};
use crate::domino::Direction;
use crate::store::settings::Settings;
use crate::tui::core::{Binding, Global, Glyphs, Tab, Theme, Tone, keys};

/// Builds the help page for `tab`, listing the keys in `bindings`. `is_lesson` is true on the
/// puzzle screen, where the keys for opening and saving files are of little use and are left out.
pub fn page(tab: Tab, bindings: &[Binding], is_lesson: bool, settings: Settings) -> Reader {
    let lang = settings.lang;
    let glyphs = Glyphs::get(settings);
    let mut parts = rules(tab, settings);
    let mut group = |title, belongs: fn(&Binding) -> bool| {
        let entry = |binding: &Binding| {
            Part::Entry(keys::label(&binding.keys, glyphs).bold(), (binding.what)(lang))
        };
        let entries: Vec<Part> =
            bindings.iter().filter(|binding| belongs(binding)).map(entry).collect();
        if !entries.is_empty() {
            parts.push(Part::Heading(title));
            parts.extend(entries);
        }
    };
    group(lang.help_keys_here(), |binding| binding.global.is_none());
    if !is_lesson {
        group(lang.help_files(), is_for_files);
    }
    group(lang.help_everywhere(), |binding| binding.global.is_some() && !is_for_files(binding));
    parts.extend([Part::Heading(lang.mouse()), Part::Text(lang.help_mouse().into())]);
    Reader::new(lang.help_title(), Tone::Text, parts)
}

fn is_for_files(binding: &Binding) -> bool {
    use Global::{ListCases, NextCase, Open, PreviousCase, SaveAs};
    matches!(binding.global, Some(Open | SaveAs | PreviousCase | NextCase | ListCases))
}

/// The three main rules of the tab's game, followed by a legend of the symbols on its screens.
fn rules(tab: Tab, settings: Settings) -> Vec<Part> {
    let lang = settings.lang;
    let theme = Theme::of(settings);
    let glyphs = Glyphs::get(settings);
    let arrow = glyphs.arrow(Direction::East);
    let (rules, legend) = match tab {
        Tab::Dominoes => (
            [lang.rule_push(), lang.rule_raise(), lang.rule_swap()],
            vec![
                ("3 S".into(), theme.heights[2], lang.legend_standing()),
                (format!("3 F {arrow}"), theme.slab, lang.legend_fallen()),
                (format!("{arrow} +4"), theme.players.one.ink, lang.legend_preview()),
                (arrow.repeat(2), theme.players.one.pale, lang.legend_carrier()),
                (glyphs.stop(Direction::East).into(), theme.players.one.ink, lang.legend_stop()),
                ("2".into(), theme.muted, lang.legend_reach()),
                ("-2".into(), theme.selected, lang.legend_cost()),
            ],
        ),
        Tab::Combo => (
            [lang.rule_solo(), lang.rule_pair(), lang.rule_break()],
            vec![
                ("+1".into(), theme.good.solid, lang.legend_fired()),
                ("=".into(), theme.good.solid, lang.legend_paired()),
                ("?".into(), theme.warm.solid, lang.legend_waiting()),
                ("-".into(), theme.slab, lang.legend_unused()),
                (glyphs.cross.into(), theme.bad.solid, lang.legend_broken()),
                (glyphs.dot.into(), theme.dimmed, lang.legend_dead()),
            ],
        ),
    };
    let lines = rules.into_iter().chain([" "]).map(|line| Part::Text(line.into()));
    let entry = |(sample, style, meaning)| {
        Part::Entry(Span::styled(format!(" {sample:^5} "), style), meaning)
    };
    lines.chain(legend.into_iter().map(entry)).collect()
}
