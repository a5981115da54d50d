//! Practising the library on the board.

use std::time::Duration;

use bevy::prelude::*;
use rand::SeedableRng;
use rand::rngs::SmallRng;
use wuzi_rules::{Color, Point};
use wuzi_study::{Practice, Seek, Stage};

use super::analysis::Analyse;
use super::solving::Solve;
use super::tools::StudyTools;
use crate::game::board::{BoardEvent, BoardWriter, Content};
use crate::launch::Launch;
use crate::platform::time::Waker;
use crate::schedule::{Step, StepSystems};
use crate::ui::navigation::BoardInView;

/// So that the player sees their own stone land first.
const REPLY_TIME: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Dice>()
        .add_observer(practise)
        .add_observer(try_move)
        .add_systems(Step, reply.in_set(StepSystems::Turn));
}

#[derive(Event, Clone, Copy)]
pub enum Practise {
    /// With this colour, from the position shown or from where the practice began.
    As(Color),
    AnotherLine,
    ShowMoves,
    /// Back to where it began.
    Stop,
}

#[derive(Event)]
pub struct TryMove(pub Point);

#[derive(Resource, Default)]
struct Dice(Option<SmallRng>);

impl Dice {
    fn get(&mut self, launch: &Launch) -> &mut SmallRng {
        self.0.get_or_insert_with(|| {
            SmallRng::seed_from_u64(launch.seed.unwrap_or_else(rand::random))
        })
    }
}

fn practise(
    asked: On<Practise>,
    (mut desk, mut dice, launch): (ResMut<StudyTools>, ResMut<Dice>, Res<Launch>),
    mut board: BoardWriter,
    mut commands: Commands,
) {
    commands.trigger(Analyse(false));
    commands.trigger(Solve::Stop);
    board.revise(|replay| match (*asked, &mut desk.practice) {
        (Practise::As(side), practice) => {
            let practice = practice.get_or_insert_with(|| Practice::new(replay, side));
            practice.side = side;
            practice.begin_line(replay, dice.get(&launch));
        }
        (Practise::AnotherLine, Some(practice)) => practice.begin_line(replay, dice.get(&launch)),
        (Practise::ShowMoves, Some(practice)) => practice.show_moves(),
        (_, practice) => {
            practice.take().into_iter().for_each(|it| replay.seek(Seek::Node(it.start)))
        }
    });
}

fn try_move(tried: On<TryMove>, mut desk: ResMut<StudyTools>, mut board: BoardWriter) {
    let (Some(practice), Content::Replay(replay)) = (&mut desk.practice, board.content_mut())
    else {
        return;
    };
    let event = match replay.game().check(tried.0) {
        _ if practice.stage(replay) != Stage::Player => return,
        Err(why) => BoardEvent::Refused(tried.0, why),
        Ok(()) if practice.try_move(replay, tried.0) => BoardEvent::Placed(practice.side),
        Ok(()) => BoardEvent::WrongAnswer,
    };
    board.report(event);
}

fn reply(
    mut since: Local<Option<Duration>>,
    (desk, mut dice, launch): (Res<StudyTools>, ResMut<Dice>, Res<Launch>),
    (mut board, in_view, waker): (BoardWriter, BoardInView, Res<Waker>),
) {
    let is_due =
        |it: &&Practice| board.study().is_some_and(|study| it.stage(study) == Stage::Computer);
    let Some(practice) = desk.practice.as_ref().filter(is_due).filter(|_| in_view.shows_board())
    else {
        return *since = None;
    };
    let waited = board.now.since(*since.get_or_insert(board.now.elapsed));
    if waited < REPLY_TIME {
        waker.after(REPLY_TIME - waited);
    } else if let Content::Replay(replay) = board.content_mut() {
        practice.reply(replay, dice.get(&launch));
        board.report(BoardEvent::Placed(!practice.side));
    }
}
