//! The analysis as it runs on a worker, with Wuzi's own engine or with an outside one.

use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use wuzi_coach::{AnalysisOptions, AnalysisReport};
use wuzi_engine::Stop;
use wuzi_play::gomocup::{self, EngineError, Opinion};
use wuzi_rules::Game;

use crate::platform::job::Request;

/// A request to analyse a position, which is answered again each time that the search gets further.
#[derive(Serialize, Deserialize)]
pub struct AnalysePosition {
    pub(super) game: Game,
    pub(super) options: AnalysisOptions,
    /// The program that is asked in place of Wuzi's own engine.
    pub(super) outside_engine: Option<PathBuf>,
    /// Without a time limit, the analysis runs until it is stopped.
    pub(super) time_limit: Option<Duration>,
    pub(super) threads: usize,
}

/// One answer to [`AnalysePosition`].
#[derive(Serialize, Deserialize)]
pub enum AnalysisUpdate {
    /// Wuzi's own engine has found these lines so far.
    Report(AnalysisReport),
    /// The outside engine prefers this move so far.
    Opinion(Opinion),
    /// The outside engine has failed.
    Failed(EngineError),
}

impl Request for AnalysePosition {
    type Answer = AnalysisUpdate;

    fn serve(self, stop: &Stop, answer: &dyn Fn(AnalysisUpdate)) {
        let Self { game, options, outside_engine, time_limit, threads } = self;
        if let Some(engine) = outside_engine {
            let send = |opinion| answer(AnalysisUpdate::Opinion(opinion));
            if let Err(error) = gomocup::consult(engine, &game, time_limit, threads, stop, send) {
                answer(AnalysisUpdate::Failed(error));
            }
        } else {
            let send = |report| answer(AnalysisUpdate::Report(report));
            let last_report = wuzi_coach::analyse(&game, &options, time_limit, threads, stop, send);
            send(last_report);
        }
    }
}
