//! What is pointed out in the position on the board, worked out once for each position.

use bevy::prelude::*;

use super::Demo;
use crate::app::board::{Board, Mode};
use crate::app::job::Job;
use crate::app::settings::Settings;
use crate::app::time::Waker;
use crate::coach::{self, Explanation, Threat, ThreatKind};
use crate::record::MoveReview;
use crate::rules::{Color as Side, Game, Move, Point};

/// How many of the loser's moves after the turning point are searched for a plainer fault.
const SEQUEL_MOVES: usize = 6;
/// Among more stones than this, finding fouls and threats can take longer than a frame.
const QUICK_STONES: usize = 60;

#[derive(Resource, Default)]
pub struct Insight {
    studied: (u64, bool, Option<usize>),
    pub marks: Marks,
    /// The search for this position's marks, until it is started.
    waiting: Option<Search>,
    /// A search cannot be stopped, so only one runs at a time.
    running: Option<Job<Marks>>,
    /// The position has changed since that search began.
    is_outdated: bool,
    /// The move that lost the game or, in a replay, the one on show.
    pub remark: Option<Remark>,
    /// If the move that lost has no plain fault, the loser's next move that has one.
    pub sequel: Option<Remark>,
}

#[derive(Default)]
pub struct Marks {
    /// Black's forbidden points, unless the game is strict.
    pub fouls: Vec<Point>,
    pub threats: Vec<Threat>,
    pub danger: Option<Danger>,
}

/// What the side to move must answer first: the opponent's fours, or else the open threes.
pub struct Danger {
    /// The first of them.
    pub threat: Threat,
    /// Whether one stone blocks them all.
    pub can_be_blocked: bool,
}

impl Danger {
    /// Where some points block all of it, its threats lose their other answers.
    fn find(threats: &mut [Threat], to_move: Side) -> Option<Self> {
        let against = threats.iter_mut().filter(|threat| threat.color != to_move);
        let (threes, fours): (Vec<_>, Vec<_>) =
            against.partition(|threat| threat.kind == ThreatKind::OpenThree);
        let mut urgent = if fours.is_empty() { threes } else { fours };
        let mut blocks = urgent.first()?.answers.clone();
        blocks.retain(|point| urgent.iter().all(|threat| threat.answers.contains(point)));
        let can_be_blocked = !blocks.is_empty();
        if can_be_blocked {
            urgent.iter_mut().for_each(|threat| threat.answers.clone_from(&blocks));
        }
        Some(Self { threat: urgent[0].clone(), can_be_blocked })
    }
}

struct Search {
    game: Game,
    wants_fouls: bool,
    wants_threats: bool,
}

impl Search {
    fn run(self) -> Marks {
        let fouls = if self.wants_fouls { self.game.forbidden_points() } else { Vec::new() };
        let mut threats = if self.wants_threats { coach::threats(&self.game) } else { Vec::new() };
        let danger = Danger::find(&mut threats, self.game.to_move());
        Marks { fouls: fouls.into_iter().map(|(point, _)| point).collect(), threats, danger }
    }
}

/// A reviewed move, and what was wrong with it.
#[derive(Clone)]
pub struct Remark {
    pub depth: usize,
    pub number: usize,
    pub played: Move,
    pub review: MoveReview,
    pub explanation: Explanation,
}

pub(super) fn study_position(
    mut insight: ResMut<Insight>,
    (board, settings, demo): (Res<Board>, Res<Settings>, Res<Demo>),
) {
    let studied = (board.revision(), settings.threat_marks, demo.subject);
    if insight.studied == studied {
        return;
    }
    let (game, is_live) = (board.game(), board.mode() == Mode::Play);
    let hides_fouls = is_live && (board.info().strict || board.finish().is_some());
    let wants_fouls = !hides_fouls && game.rules().has_fouls(game.to_move());
    let wants_threats = settings.threat_marks
        && board.finish().is_none()
        && (is_live || board.mode() == Mode::Replay);
    let depth = if is_live { board.turning_point() } else { demo.subject.or(Some(board.depth())) };
    let remark = depth.and_then(|depth| remark(&board, depth));
    let mut search = (wants_fouls || wants_threats).then(|| Search {
        game: game.clone(),
        wants_fouls,
        wants_threats,
    });
    let quick = search.take_if(|_| game.stone_count() <= QUICK_STONES);
    *insight = Insight {
        studied,
        marks: quick.map(Search::run).unwrap_or_default(),
        waiting: search,
        running: insight.running.take(),
        is_outdated: true,
        sequel: remark.as_ref().filter(|_| is_live).and_then(|remark| sequel(&board, remark)),
        remark,
    };
}

pub(super) fn search_marks(mut insight: ResMut<Insight>, waker: Res<Waker>) {
    if let Some(marks) = insight.running.as_ref().and_then(Job::poll) {
        insight.running = None;
        if !insight.is_outdated {
            insight.marks = marks;
        }
    }
    if insight.running.is_none()
        && let Some(search) = insight.waiting.take()
    {
        (insight.running, insight.is_outdated) =
            (Some(Job::start(&waker, |_| search.run())), false);
    }
}

fn sequel(board: &Board, turning_point: &Remark) -> Option<Remark> {
    if !matches!(
        turning_point.explanation,
        Explanation::AllowedAttack { .. } | Explanation::GaveGround
    ) {
        return None;
    }
    let later = (turning_point.depth..).step_by(2).skip(1).take(SEQUEL_MOVES);
    later.map_while(|depth| remark(board, depth)).find(|remark| {
        matches!(remark.explanation, Explanation::LeftThree { .. } | Explanation::LeftFour { .. })
    })
}

pub fn remark(board: &Board, depth: usize) -> Option<Remark> {
    let index = board.listed_up_to(depth).checked_sub(1)?;
    let (_, id, played) = board.listed_move(index).filter(|listed| listed.0 == depth)?;
    let node = board.record().node(id);
    let review = node.notes().review.clone()?;
    let explanation = coach::explain(&board.record().game_at(node.parent()?), played, &review);
    Some(Remark { depth, number: index + 1, played, review, explanation })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Rule, Rules, Size};

    #[test]
    fn only_a_point_that_blocks_both_threes_is_marked() {
        let size = Size::STANDARD;
        let stones = ["E8", "F8", "G8", "H9", "H10", "H11"]
            .map(|name| (size.parse_point(name).unwrap(), Side::Black));
        let rules = Rules::with_default_line(size, Rule::Freestyle).unwrap();
        let game = Game::with_setup(rules, stones.to_vec(), Side::White).unwrap();
        let marks = Search { game, wants_fouls: false, wants_threats: true }.run();
        let answers = marks.threats.iter().map(|threat| size.point_names(&threat.answers));
        assert_eq!(answers.collect::<Vec<_>>(), ["H8", "H8"]);
        assert!(marks.danger.unwrap().can_be_blocked);
    }
}
