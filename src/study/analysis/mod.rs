//! The best moves in a replay, updating live: briefly there, and in a study until it is stopped.

pub mod card;

use std::path::PathBuf;
use std::time::Duration;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use wuzi_coach::{AnalysisOptions, AnalysisReport, BRIEF_ANALYSIS, MOST_LINES};
use wuzi_engine::Stop;
use wuzi_play::gomocup::{self, EngineError, Opinion};
use wuzi_rules::{Game, Point};
use wuzi_words::t;

use crate::game::board::{Board, BoardWriter};
use crate::game::view::HideImaginedStones;
use crate::platform::job::{Job, Request, Workers};
use crate::platform::time::{Now, Waker};
use crate::schedule::{Step, StepSystems};
use crate::settings::Settings;
use crate::text;
use crate::ui::language::Wording;
use crate::ui::navigation::Navigation;
use crate::ui::notice::Notices;

const TICK: Duration = Duration::from_secs(1);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Analysis>()
        .add_observer(switch_analysis)
        .add_observer(change_question)
        .add_systems(Step, run_analysis.in_set(StepSystems::React));
}

/// Turns the analysis on or off.
#[derive(Event, Clone)]
pub struct Analyse(pub bool);

/// Changes what a study asks.
#[derive(Event, Clone, Copy)]
pub enum Ask {
    Lines(usize),
    /// Each adds the point to its list, or takes it off.
    Only(Point),
    Without(Point),
    AllPoints,
    /// Whether the settings' outside analyst is asked, in place of Wuzi's own engine.
    Outside(bool),
}

#[derive(Resource, Default)]
pub struct Analysis {
    /// The board that it was turned on for.
    board_id: Option<u64>,
    /// Its points are of the position with this revision, and so is what has been found.
    revision: u64,
    pub question: AnalysisOptions,
    pub is_outside: bool,
    pub reading: AnalysisReport,
    pub opinion: Option<Opinion>,
    /// When the search began, while it runs.
    began: Option<Duration>,
    job: Job<Analyst, (u64, AnalysisOptions, Option<PathBuf>)>,
}

impl Analysis {
    pub fn is_on(&self) -> bool {
        self.board_id.is_some()
    }

    /// How long the search has run, or ran.
    pub fn time(&self, now: &Now) -> Duration {
        let taken = self.opinion.as_ref().map_or(self.reading.time, |it| it.time);
        self.began.map_or(taken, |began| now.since(began))
    }

    /// The id of a candidate's row in the panel.
    pub fn row_id(index: usize) -> String {
        format!("candidate/{index}")
    }

    /// Keeps the chosen points through an edit that has left the position as it was.
    pub fn keep_for(&mut self, revision: u64) {
        self.revision = revision;
    }

    fn forget(&mut self) {
        (self.reading, self.opinion) = default();
    }
}

#[derive(Serialize, Deserialize)]
pub struct Analyst {
    game: Game,
    question: AnalysisOptions,
    engine: Option<PathBuf>,
    /// The time, if it is limited, and the threads.
    limits: (Option<Duration>, usize),
}

#[derive(Serialize, Deserialize)]
pub enum Report {
    Reading(AnalysisReport),
    Opinion(Opinion),
    Failed(EngineError),
}

impl Request for Analyst {
    type Answer = Report;

    fn serve(self, stop: &Stop, answer: &dyn Fn(Report)) {
        let Self { game, question, engine, limits: (time, threads) } = self;
        let Some(engine) = engine else {
            let report = |reading| answer(Report::Reading(reading));
            return report(wuzi_coach::analyse(&game, &question, time, threads, stop, report));
        };
        let consulted =
            gomocup::consult(engine, &game, time, threads, stop, |it| answer(Report::Opinion(it)));
        consulted.unwrap_or_else(|fault| answer(Report::Failed(fault)));
    }
}

pub fn switch_analysis(
    analyse: On<Analyse>,
    mut analysis: ResMut<Analysis>,
    mut commands: Commands,
    mut board: BoardWriter,
) {
    analysis.reading.time = analysis.time(&board.now);
    analysis.board_id = analyse.0.then_some(board.id());
    commands.trigger(HideImaginedStones);
    if analyse.0 {
        board.mark_helped();
    }
}

pub fn change_question(ask: On<Ask>, mut analysis: ResMut<Analysis>) {
    let AnalysisOptions { lines, only, without } = &mut analysis.question;
    let toggle = |list: &mut Vec<Point>, other: &mut Vec<Point>, point: Point| {
        other.retain(|&it| it != point);
        let was_listed = list.extract_if(.., |it| *it == point).count() > 0;
        list.extend((!was_listed).then_some(point));
    };
    match *ask {
        Ask::Lines(count) => *lines = count.clamp(1, MOST_LINES),
        Ask::Only(point) => toggle(only, without, point),
        Ask::Without(point) => toggle(without, only, point),
        Ask::AllPoints => (*only, *without) = default(),
        Ask::Outside(is_outside) => analysis.is_outside = is_outside,
    }
    analysis.forget();
}

pub fn run_analysis(
    (mut analysis, mut notices): (ResMut<Analysis>, ResMut<Notices>),
    (board, workers, settings, words): (Res<Board>, Res<Workers>, Res<Settings>, Res<Wording>),
    (now, waker, navigation): (Res<Now>, Res<Waker>, Res<Navigation>),
) {
    let (analysis, is_study) = (&mut *analysis, board.study().is_some());
    if std::mem::replace(&mut analysis.revision, board.revision()) != board.revision() {
        analysis.question = AnalysisOptions { lines: analysis.question.lines, ..default() };
        analysis.forget();
    }
    let mut question = if is_study { analysis.question.clone() } else { default() };
    // Each point that is asked about gets its line.
    question.lines = question.lines.max(question.only.len()).min(MOST_LINES);
    let engine = settings.analyst.clone().filter(|_| is_study && analysis.is_outside);
    let key = || (board.revision(), question.clone(), engine.clone());
    let has_failed = analysis.job.has_failed(key());
    analysis.board_id.take_if(|id| *id != board.id() || board.replay().is_none() || has_failed);
    let is_wanted = is_study || navigation.shows_board(&notices);
    if !analysis.is_on() || !is_wanted || board.game().outcome().is_some() {
        analysis.job.cancel();
        if !is_study {
            analysis.forget();
        }
    } else if !analysis.job.is_for(key()) {
        let limits = if is_study {
            (None, workers.runner.search_threads())
        } else {
            (Some(BRIEF_ANALYSIS), 1)
        };
        let (game, (_, question, engine)) = (board.game().clone(), key());
        analysis.job.start(key(), Analyst { game, question, engine, limits }, &workers);
        analysis.forget();
        analysis.began = Some(now.elapsed);
    }
    match analysis.job.answer(key()) {
        Some(Report::Reading(reading)) => analysis.reading = reading,
        Some(Report::Opinion(opinion)) => analysis.opinion = Some(opinion),
        Some(Report::Failed(fault)) => {
            analysis.board_id = None;
            notices.alert(t!(words, "analyst-failed", cause = text::engine_error(&words, &fault)));
        }
        None => {}
    }
    if !analysis.job.is_running(key()) {
        analysis.began = None;
    } else if is_study {
        waker.after(TICK);
    }
}
