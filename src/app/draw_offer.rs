//! Offering a draw: a second player is asked, and the computer looks at the position.

use bevy::prelude::*;

use super::board::Board;
use super::job::Job;
use super::language::{Words, t};
use super::notice::Notices;
use super::screens::Overlay;
use super::time::Waker;
use super::turn::Request;
use super::{Step, StepSystems};
use crate::engine::{Budget, Computer, Level};
use crate::record::{Ending, EndingReason};

/// The computer accepts when its chances are poor, or when they are even and the game is old.
const POOR_CHANCE: f32 = 0.35;
const EVEN_CHANCE: f32 = 0.55;
const OLD_GAME_STONES: usize = 40;

pub const AGREED: Ending = Ending { winner: None, reason: EndingReason::Agreement };

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Offer>().add_systems(Step, hear_answer.in_set(StepSystems::Input));
}

/// The position that the offer was made in, and whether the computer accepts.
#[derive(Resource, Default)]
struct Offer(Option<(u64, Job<bool>)>);

pub fn offer_draw(world: &mut World) {
    let board = world.resource::<Board>();
    let Some(person) = board.lone_human() else {
        return world.insert_resource(Overlay::DrawOffer);
    };
    let game = board.game().clone();
    let job = Job::start(world.resource::<Waker>(), move |stop| {
        let mut judge = Computer::new(Level::Expert, Some(0));
        judge.choose_move(&game, Budget::default(), stop);
        let movers_chance = judge.last_report().map_or(0.5, |report| report.score.chance());
        let chance = if game.to_move() == person { 1.0 - movers_chance } else { movers_chance };
        let is_old = game.stone_count() >= OLD_GAME_STONES.min(game.size().area() / 3);
        chance < if is_old { EVEN_CHANCE } else { POOR_CHANCE }
    });
    world.insert_resource(Offer(Some((board.revision(), job))));
}

fn hear_answer(
    mut offer: ResMut<Offer>,
    mut requests: MessageWriter<Request>,
    mut notices: ResMut<Notices>,
    (board, words): (Res<Board>, Res<Words>),
) {
    let Some((revision, job)) = &offer.0 else { return };
    // To move is to decline.
    match if *revision == board.revision() { job.poll() } else { Some(false) } {
        Some(true) => _ = requests.write(Request::End(AGREED)),
        Some(false) => notices.tell(t!(words, "note-draw-declined")),
        None => return,
    }
    offer.0 = None;
}
