//! The board at a step, the timeline, and the step in words.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;

use super::Replay;
use super::actions::{Mode, PLAY};
use crate::domino::{Move, Role, Terms};
use crate::engine::{Review, Verdict};
use crate::tui::core::area::{middle, stacked, take_top};
use crate::tui::core::{Canvas, Tone, keys};
use crate::tui::widgets::panel::Panel;
use crate::tui::widgets::scene::Scene;
use crate::tui::widgets::standing::Standing;
use crate::tui::widgets::stepper::{AUTOPLAY, FORWARD, Mark};
use crate::tui::widgets::tile::Weight;
use crate::tui::widgets::{chart, narration};
use crate::words::Lang;

/// The move that is about to be made, and what would have been better.
#[derive(Clone, Copy)]
struct Mistake {
    played: Move,
    better: Option<Move>,
    cost: u32,
}

impl Replay {
    fn chart_rows(&self, area: Rect) -> u16 {
        match area.height {
            _ if self.mode() == Mode::Plain => 0,
            ..20 => 0,
            20..30 => 5,
            _ => 7,
        }
    }

    /// The places of the board with its panel, and of what is under them.
    pub(super) fn places(&self, area: Rect) -> [Rect; 2] {
        // The board comes first, at a row for each of its own, and the scores.
        let spare_rows =
            area.height.saturating_sub(self.game.record().board().size().rows().min(6) + 2);
        let chart_rows = self.chart_rows(area);
        let text_rows = 2 + u16::from(area.height >= 28) + u16::from(chart_rows > 0);
        stacked(area, [Fill(1), Length((chart_rows + 1 + text_rows).min(spare_rows.max(2)))])
    }

    pub(super) fn draw_table(&self, canvas: &mut Canvas, area: Rect) {
        let [_, foot] = self.places(area);
        draw(self, canvas, middle(foot, 150, foot.height), self.chart_rows(area));
    }
}

fn draw(replay: &Replay, canvas: &mut Canvas, mut foot: Rect, chart_rows: u16) {
    let (game, at, leg) = (&replay.game, replay.stepper.at(), replay.leg());
    let review = replay.review();
    let start =
        review.and_then(|review| review.before(leg * game.record().board().moves_per_leg()));
    let par = start.filter(|start| start.proved).map(|start| start.value);
    let pending = replay.view.pending(canvas.now);
    let names_roles = *game.record().terms() == Terms::default();
    let standing = Standing { game, leg, table: game.leg(leg), pending, par, names_roles };
    let verdict = replay.verdict(at);
    let mistake = verdict.and_then(|verdict| {
        let ((better, cost), &played) = verdict.better.zip(game.record().undone().first())?;
        Some(Mistake { played, better: Some(better).filter(|_| !replay.keeps_secrets()), cost })
    });
    let mover = mistake.map(|_| at).or(at.checked_sub(1)).map(|index| game.seat_of(index));
    let mut scene = scene(standing, mistake.filter(|_| pending == 0), canvas);
    if let Some(blame) = &replay.blame
        && at.div_ceil(2) == blame.round
    {
        // Each costs a little for every cell in view, and more would tell nothing more.
        for &cell in blame.cells.iter().take(100) {
            scene.point_out(Move::Raise(cell), canvas.glyphs.cross, Tone::Bad);
        }
    }
    Panel { standing, goal: replay.notes.goal, active: mover, series: None }.draw_with_board(
        canvas,
        &replay.view,
        &scene,
    );

    let plot = take_top(&mut foot, chart_rows.saturating_sub(1));
    if let Some(review) = review.filter(|_| chart_rows > 0) {
        chart::draw(canvas, plot, &replay.stepper, review.range(), |step| {
            match review.before(step) {
                Some(verdict) if step == at => (verdict.value, Tone::Accent),
                Some(verdict) => (verdict.value, verdict.better.map_or(Tone::Faint, |_| Tone::Bad)),
                None => (review.range().0, Tone::Faint),
            }
        });
    }
    if replay.findings().is_some() {
        canvas.centred(
            middle(plot, plot.width, 1),
            &progress(replay, canvas.lang),
            canvas.ink(Tone::Accent),
        );
    }
    draw_timeline(replay, canvas, take_top(&mut foot, 1));
    chart::draw_axis(canvas, take_top(&mut foot, chart_rows.min(1)), &replay.stepper);

    if replay.mode() != Mode::Plain {
        let (text, tone) = match (review, verdict, mistake) {
            (_, Some(verdict), Some(mistake)) => {
                (blame(standing, verdict, mistake, canvas.lang), Tone::Bad)
            }
            (Some(review), Some(verdict), None) => {
                (outlook(review, verdict, canvas.lang), Tone::Good)
            }
            _ if chart_rows > 0 => (String::new(), Tone::Dim),
            _ => (progress(replay, canvas.lang), Tone::Dim),
        };
        canvas.paragraph(&mut foot, &text, canvas.ink(tone).bold());
    }
    if mistake.is_none() {
        canvas.paragraph(
            &mut foot,
            &step_in_words(replay, standing, canvas.lang),
            canvas.ink(Tone::Text),
        );
    }
}

fn scene<'a>(standing: Standing<'a>, mistake: Option<Mistake>, canvas: &Canvas) -> Scene<'a> {
    let mut scene = Scene::new(standing.table.position());
    let steered = Tone::Player(standing.seat(Role::Defender));
    scene.cross = scene.position.cross().map(|cross| (cross, steered));
    let Some(Mistake { played, better, .. }) = mistake else {
        let tone = |played: Move| Tone::Player(standing.seat(played.role()));
        scene.last = standing.table.last_step().map(|step| (step, tone(step.played)));
        scene.cursor = scene.last.map(|(step, tone)| (step.played.cell(), tone));
        scene.reach_left = standing.table.reach_left().collect();
        return scene;
    };
    scene.preview(played, Tone::Bad, Weight::Light);
    scene.flags.push((played.cell(), canvas.glyphs.cross, Tone::Bad));
    better.into_iter().for_each(|better| scene.point_out(better, canvas.glyphs.star, Tone::Good));
    scene
}

fn draw_timeline(replay: &Replay, canvas: &mut Canvas, line: Rect) {
    let (game, mistakes) = (&replay.game, replay.mistakes());
    let half_time = Some(game.record().board().moves_per_leg()).filter(|&step| step < game.known());
    let half_time = half_time.map(|step| Mark { step, glyph: "|", tone: Tone::Text });
    let mistakes = mistakes.iter().step_by(mistakes.len() / usize::from(line.width.max(1)) / 2 + 1);
    let mistakes = mistakes.map(|&step| Mark { step, glyph: "?", tone: Tone::Bad });
    replay.stepper.draw(canvas, line, None, half_time.into_iter().chain(mistakes));
}

fn step_in_words(replay: &Replay, standing: Standing, lang: Lang) -> String {
    let game = &replay.game;
    if game.played() == 0 {
        let intro = if game.known() == 0 {
            lang.no_moves_yet(PLAY)
        } else {
            lang.replay_intro(FORWARD.spoken(lang), AUTOPLAY)
        };
        return replay.notes.about.get(lang).map_or(intro, String::from);
    }
    let words = Standing { pending: 0, ..standing }.last_move(lang).unwrap_or_default();
    let reaches: Vec<String> =
        standing.table.reach_left().take(13).map(|(_, left)| left.to_string()).collect();
    let words = match reaches.len() {
        1..=12 => format!("{words} {}", lang.reach_left(reaches.join(" "))),
        _ => words,
    };
    match game.leader() {
        _ if !game.record().is_finished() || standing.pending > 0 => words,
        Some(winner) => format!("{words} {}", lang.wins(standing.name(winner, lang))),
        None => format!("{words} {}", lang.final_score(game.position().score())),
    }
}

fn progress(replay: &Replay, lang: Lang) -> String {
    let per_cent =
        replay.findings().map_or(0, |found| found.done * 100 / replay.game.known().max(1));
    lang.reviewing(per_cent, replay.mistakes().len(), keys::BACK)
}

fn outlook(review: &Review, Verdict { value, proved, .. }: Verdict, lang: Lang) -> String {
    let value = if proved { lang.value_proved(value) } else { lang.value_estimated(value) };
    format!("{value} {}", lang.mistakes_found(review.mistakes().len()))
}

fn blame(
    standing: Standing,
    verdict: Verdict,
    Mistake { played, better, cost }: Mistake,
    lang: Lang,
) -> String {
    let who = standing.name(standing.seat(played.role()), lang);
    let (role, played) = (played.role(), narration::made(played, lang));
    match (better.map(|better| narration::suggestion(better, lang)), role) {
        (None, _) => lang.secret_mistake(who, played, cost),
        (Some(better), _) if !verdict.proved => {
            lang.attack_mistake_estimated(who, played, better, cost)
        }
        (Some(better), Role::Attacker) => lang.attack_mistake(who, played, better, cost),
        (Some(better), Role::Defender) => lang.defence_mistake(who, played, better, cost),
    }
}
