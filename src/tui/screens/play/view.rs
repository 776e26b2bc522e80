//! The table during play: the board, the panel or a banner, and what to do next.

use std::time::Instant;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;

use super::Play;
use super::actions::Mode;
use super::phase::{Hint, Phase};
use crate::domino::{Cross, Direction, Level, Move, Role};
use crate::engine::{Opening, Threat};
use crate::scenario::Series;
use crate::text::{shorten, wrap};
use crate::tui::core::area::{middle, stacked, take_bottom, take_left, width};
use crate::tui::core::{Canvas, Target, Tone, keys};
use crate::tui::widgets::board::{Aside, BoardView};
use crate::tui::widgets::panel::Panel;
use crate::tui::widgets::scene::{Preview, Scene};
use crate::tui::widgets::standing::Standing;
use crate::tui::widgets::tile::{Highlight, Weight};
use crate::tui::widgets::{banner, narration, scorecard};
use crate::words::Lang;

impl Play {
    fn shows_banner(&self, now: Instant) -> bool {
        self.phase.ending().is_some() && self.view.falls_until(now).is_none()
    }

    /// The places of the board with its panel, and of the words under them.
    pub(super) fn places(&self, area: Rect, lang: Lang, now: Instant) -> [Rect; 2] {
        // The board comes first, at a row for each of its own, and the scores.
        let spare_rows = area.height.saturating_sub(self.record().board().size().rows() + 2);
        let mut rows = match area.height {
            ..14 => spare_rows.clamp(2, 4),
            14..28 => 3,
            _ => 4,
        };
        if self.shows_banner(now) && !BoardView::is_wide(area) {
            rows = spare_rows.max(3).min(self.banner(lang).height(area.width.min(46))).max(rows);
        }
        stacked(area, [Fill(1), Length(rows)])
    }

    pub(super) fn draw_table(&self, canvas: &mut Canvas, area: Rect) {
        let [_, foot] = self.places(area, canvas.lang, canvas.now);
        let standing = Standing {
            game: &self.game,
            leg: self.leg(),
            table: self.table(),
            pending: self.view.pending(canvas.now),
            names_roles: false,
            par: self.pars.of_leg[self.leg()],
        };
        let series = self.notes.series;
        let panel = Panel {
            standing,
            goal: self.notes.goal,
            active: self.phase.ending().is_none().then(|| self.mover()),
            series: (series != Series::default())
                .then(|| canvas.lang.series(series.wins.one, series.wins.two)),
        };
        let scene = scene(self, standing, canvas);
        match (self.shows_banner(canvas.now), self.view.aside) {
            (false, _) => {
                panel.draw_with_board(canvas, &self.view, &scene);
                draw_status(self, standing, canvas, middle(foot, 120, foot.height));
            }
            (true, Aside::Strip(_)) => {
                panel.draw_with_board(canvas, &self.view, &scene);
                self.banner(canvas.lang).draw(canvas, middle(foot, 46, foot.height));
            }
            (true, Aside::Panel(side)) => {
                self.view.draw(canvas, &scene);
                draw_status(self, standing, canvas, middle(foot, 120, foot.height));
                let [side, card] =
                    stacked(side, [Fill(1), Length(if side.height >= 36 { 21 } else { 0 })]);
                scorecard::draw(canvas, card, standing);
                self.banner(canvas.lang).draw(canvas, side);
            }
        }
        if let Some(ending) =
            self.phase.ending().filter(|ending| ending.celebrates && self.shows_banner(canvas.now))
        {
            banner::confetti(canvas, canvas.now.saturating_duration_since(ending.shown_at));
        }
    }
}

fn scene<'a>(play: &Play, standing: Standing<'a>, canvas: &Canvas) -> Scene<'a> {
    let tone = |role| Tone::Player(standing.seat(role));
    let mut scene = Scene::new(standing.table.position());
    scene.last = standing.table.last_step().map(|step| (step, tone(step.played.role())));
    if play.phase.ending().is_some() {
        return scene;
    }
    let mover = play.game.seat_of(play.game.played());
    let is_person = standing.terms().player(mover).level == Level::Human;
    scene.cursor = Some((play.cursor, if is_person { Tone::Player(mover) } else { Tone::Faint }));

    let (opening, is_settled) =
        (play.phase.turn().and_then(|turn| turn.opening.as_ref()), standing.pending == 0);
    let cross = opening.map_or(scene.position.cross(), Opening::cross).filter(|_| is_settled);
    scene.cross = cross.map(|cross| (cross, tone(Role::Defender)));

    let fan = Direction::ALL.map(|way| Move::Attack(play.cursor, way));
    let mut show_fan =
        |weight| fan.into_iter().for_each(|push| scene.preview(push, tone(Role::Attacker), weight));
    match (play.mode(), play.phase.turn().and_then(|turn| turn.hint), opening) {
        _ if !is_settled => {}
        (Mode::Aim, ..) => show_fan(Weight::Full),
        (_, Some(Hint::Given(_)), _) => {}
        (Mode::Attack, ..) if shows_chains(play) => show_fan(Weight::Light),
        (Mode::Defend, _, Some(Opening { after, threats, .. })) => {
            let highlight = Highlight { tone: tone(Role::Attacker), weight: Weight::Light };
            // Only the longest, as more would cover the board. The status line lists the rest.
            if let Some(threat) = threats.first() {
                let end = after.chain(threat.from, threat.direction).last().unwrap_or(threat.from);
                let played = Move::Attack(threat.from, threat.direction);
                scene.previews.push(Preview { played, end, highlight });
            }
            scene.preview(Move::Raise(play.cursor), tone(Role::Defender), Weight::Full);
        }
        _ => {}
    }
    if let Some(Hint::Given(advice)) = play.phase.turn().and_then(|turn| turn.hint) {
        scene.point_out(advice.best, canvas.glyphs.star, Tone::Good);
    }
    scene
}

fn shows_chains(play: &Play) -> bool {
    play.mode() == Mode::Aim
        || (play.mode() == Mode::Attack && play.game.position().is_playable(play.cursor))
}

fn draw_status(play: &Play, standing: Standing, canvas: &mut Canvas, mut area: Rect) {
    draw_prompt(play, canvas, take_bottom(&mut area, 1));
    let (remark, tone, is_urgent) = remark(play, standing, canvas.lang);
    let rows = wrap(&remark, area.width.into()).len() as u16;
    // A remark that must be read takes the look ahead's line if it needs it.
    if !is_urgent || rows < area.height {
        if shows_chains(play) {
            draw_chains(play, canvas, take_bottom(&mut area, 1));
        } else if let Some(opening) = play
            .phase
            .turn()
            .and_then(|turn| turn.opening.as_ref())
            .filter(|_| standing.pending == 0)
        {
            draw_opening(opening, standing, canvas, take_bottom(&mut area, 1));
        }
    }
    let mut place = take_bottom(&mut area, rows);
    if tone == Tone::Bad {
        canvas.target(place, Target::Key(keys::UNDO));
    }
    canvas.paragraph(&mut place, &remark, canvas.ink(tone));
}

/// Whose turn it is, and what to press.
fn draw_prompt(play: &Play, canvas: &mut Canvas, mut line: Rect) {
    let (lang, mover) = (canvas.lang, play.game.seat_of(play.game.played()));
    let (long, short) = match play.mode() {
        Mode::Attack if play.forced_attack().is_some() => {
            (lang.to_force(keys::ACCEPT), lang.to_force_short(keys::ACCEPT))
        }
        Mode::Attack if let Some(Cross { raised }) = play.game.position().cross() => {
            let (row, col) = (raised.row + 1, raised.col + 1);
            (lang.to_follow(row, col, keys::ACCEPT), lang.to_follow_short(row, col))
        }
        Mode::Attack => (lang.to_attack(keys::ACCEPT), lang.to_attack_short().into()),
        Mode::Defend => (lang.to_defend(keys::ACCEPT), lang.to_defend_short().into()),
        Mode::Aim => (lang.to_aim().into(), lang.to_aim_short().into()),
        Mode::Wait if matches!(play.phase, Phase::Paused) => {
            (lang.paused(keys::ACCEPT), lang.paused(keys::ACCEPT))
        }
        Mode::Wait => (lang.thinking().into(), String::from(lang.thinking())),
        Mode::Banner | Mode::Result => return,
    };
    let name = narration::name(play.record().terms(), mover, lang);
    let name = shorten(&name, usize::from(line.width / 3));
    canvas.write(&mut line, &format!(" {name} "), canvas.fill(Tone::Player(mover)).bold());
    take_left(&mut line, 1);
    let (cell, style) = match play.typed_row {
        Some(row) => (format!("[{},_]", row + 1), canvas.fill(Tone::Accent).bold()),
        None => (format!("[{}]", play.cursor), canvas.ink(Tone::Text)),
    };
    canvas.write_right(&mut line, &cell, style);
    let words = if width(&long) < line.width { long } else { short };
    canvas.text(line, &words, canvas.ink(Tone::Text).bold());
}

/// The length of each of the four chains from the cursor.
fn draw_chains(play: &Play, canvas: &mut Canvas, mut line: Rect) {
    let tone = Tone::Player(play.game.seat_of(play.game.played()));
    let style = if play.mode() == Mode::Aim { canvas.fill(tone) } else { canvas.ink(tone) };
    canvas.write(&mut line, &canvas.lang.chains_from(play.cursor), canvas.ink(Tone::Dim));
    for way in keys::WAYS {
        take_left(&mut line, 1);
        let length = play.game.position().chain(play.cursor, way).count();
        let chip = format!(" {} {length} ", canvas.glyphs.arrow(way));
        let place = canvas.write(&mut line, &chip, style.bold());
        canvas.target(place, Target::Key(keys::shifted(way)));
    }
}

/// What the raise under the cursor would hand to the attacker.
fn draw_opening(opening: &Opening, standing: Standing, canvas: &mut Canvas, mut line: Rect) {
    if opening.cross().is_none() {
        canvas.text(line, &narration::addition(opening, canvas.lang), canvas.ink(Tone::Text));
        return;
    }
    canvas.write(&mut line, &canvas.lang.raise_allows(opening.raised), canvas.ink(Tone::Text));
    let style = canvas.ink(Tone::Player(standing.seat(Role::Attacker)));
    for &Threat { from, direction, length } in &opening.threats {
        let chip = format!("  {from}{}{length}", canvas.glyphs.arrow(direction));
        if width(&chip) > line.width {
            break;
        }
        let is_longest = length == opening.threats[0].length;
        canvas.write(&mut line, &chip, if is_longest { style.bold() } else { style });
    }
}

/// The one thing most worth saying, and whether it must be read.
fn remark(play: &Play, standing: Standing, lang: Lang) -> (String, Tone, bool) {
    let missed = play
        .notes
        .goal
        .zip(play.phase.turn().and_then(|turn| turn.outlook))
        .filter(|(goal, best)| !goal.is_met_by(*best));
    let is_first_turn = play.game.played() == play.record().given();
    match play.phase.turn().and_then(|turn| turn.hint) {
        Some(Hint::Pending) => (lang.hint_pending().into(), Tone::Good, true),
        Some(Hint::Given(advice)) => {
            (narration::advice(play.game.position(), advice, lang), Tone::Good, true)
        }
        None if is_first_turn && let Some(about) = play.notes.about.get(lang) => {
            (about.into(), Tone::Accent, play.mode() != Mode::Aim)
        }
        None if !is_first_turn && let Some((_, best)) = missed => {
            (lang.out_of_reach(best, keys::UNDO), Tone::Bad, true)
        }
        None => (standing.last_move(lang).unwrap_or_default(), Tone::Dim, false),
    }
}
