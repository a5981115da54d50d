//! Every screen and state of the game, each as a function that takes a fresh app there.
//!
//! To add a scene, write its function, and name it in the `scenes!` of its file. That makes it a
//! test of the same name, and `tools/screenshots.rs` takes its picture.

use std::any::Any;

use crate::support::TestApp;

/// Lists a file's scenes as `SCENES`, and makes a test of each with a function of `scene_checks`.
macro_rules! scenes {
    (check: $check:ident, scenes: [$($scene:ident),* $(,)?] $(,)?) => {
        pub(super) const SCENES: &[super::Scene] = &[$(super::Scene {
            function: stringify!($scene),
            steps: |app| Box::new($scene(app)),
        }),*];

        #[cfg(test)]
        mod scene {
            $(#[test]
            fn $scene() {
                crate::scene_checks::$check(crate::scenes::named(stringify!($scene)));
            })*
        }
    };
}

mod club;
mod files;
mod friend;
mod game;
mod learn;
mod menus;
mod moment;
mod openings;
mod path;
mod puzzles;
mod study;

/// One state of the game, and the way to it from the start screen of a new data folder.
pub struct Scene {
    function: &'static str,
    steps: fn(&mut TestApp) -> Box<dyn Any>,
}

impl Scene {
    /// Returns the scene's name, which is its function's with hyphens.
    pub fn name(&self) -> String {
        self.function.replace('_', "-")
    }

    /// Takes a fresh app to this scene. The scene lasts while the returned value is kept, since
    /// that may hold a friend's app.
    #[must_use]
    pub fn reach(&self, app: &mut TestApp) -> Box<dyn Any> {
        let friend = (self.steps)(app);
        app.frames(2);
        friend
    }
}

/// Returns every scene.
pub fn all() -> impl Iterator<Item = &'static Scene> {
    let files = [
        menus::SCENES,
        game::SCENES,
        openings::SCENES,
        learn::SCENES,
        moment::SCENES,
        puzzles::SCENES,
        path::SCENES,
        files::SCENES,
        study::SCENES,
        friend::SCENES,
        club::SCENES,
    ];
    files.into_iter().flatten()
}

#[cfg(test)]
fn named(function: &str) -> &'static Scene {
    all().find(|scene| scene.function == function).expect("the scene's file is listed in `all`")
}

#[test]
fn no_two_scenes_share_a_name() {
    let names: std::collections::HashSet<_> = all().map(Scene::name).collect();
    assert_eq!(names.len(), all().count());
}
