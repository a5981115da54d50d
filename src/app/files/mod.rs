//! Games in and out: file dialogs, dropped files, the clipboard and pictures. All of it is done off
//! the frame's path.

mod dialog;
mod open;
mod save;

use std::path::PathBuf;

use bevy::prelude::*;
use bevy::window::ExitSystems;

pub use dialog::{NativeDialogs, ask_for_path, with_extension};
pub use open::{open_dropped, paste, show};
pub use save::copy_moves;

use super::job::Job;
use super::settings::{Opponent, Settings};
use super::time::Waker;
use super::{Step, StepSystems};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Errands>().init_resource::<dialog::Shown>().add_systems(
        Step,
        (dialog::take_answer, finish_errands).chain().in_set(StepSystems::Input),
    );
    app.add_systems(Last, wait_for_saves.after(ExitSystems).run_if(on_message::<AppExit>));
}

/// What a file is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Open,
    Save,
    Picture,
    Engine,
}

impl Purpose {
    pub fn message(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Save => "save-as",
            Self::Picture => "export-png",
            Self::Engine => "choose-engine",
        }
    }
}

pub fn use_path(world: &mut World, purpose: Purpose, path: PathBuf) {
    match purpose {
        Purpose::Open => open::open_file(world, path),
        Purpose::Save => save::save_game(world, path),
        Purpose::Picture => save::save_picture(world, path),
        Purpose::Engine => {
            let game = &mut world.resource_mut::<Settings>().game;
            game.engine = Some(std::path::absolute(&path).unwrap_or(path));
            game.opponent = Opponent::Engine;
        }
    }
}

/// What is left to do in the window when an errand is done.
type Ending = Box<dyn FnOnce(&mut World) + Send>;

#[derive(Resource, Default)]
struct Errands(Vec<(Job<Ending>, Need)>);

#[derive(Clone, Copy, PartialEq)]
enum Need {
    /// It is dropped if the player quits.
    Reading,
    /// Quitting waits for it.
    Writing,
}

/// Does `work` on another thread, and `then` with its result on a later step.
fn run_errand<T: Send + 'static>(
    world: &mut World,
    need: Need,
    work: impl FnOnce() -> T + Send + 'static,
    then: impl FnOnce(&mut World, T) + Send + 'static,
) {
    let job = Job::start(world.resource::<Waker>(), |_| -> Ending {
        let result = work();
        Box::new(|world| then(world, result))
    });
    world.resource_mut::<Errands>().0.push((job, need));
}

fn finish_errands(world: &mut World) {
    let mut endings = Vec::new();
    let Errands(jobs) = world.resource_mut::<Errands>().into_inner();
    jobs.retain(|(job, _)| job.poll().map(|ending| endings.push(ending)).is_none());
    endings.into_iter().for_each(|ending| ending(world));
}

fn wait_for_saves(mut errands: ResMut<Errands>) {
    errands.0.drain(..).filter(|(_, need)| *need == Need::Writing).for_each(|(job, _)| job.join());
}
