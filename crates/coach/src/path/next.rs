//! Which steps a player has done, and which comes next.
//!
//! A player's progress keeps a bookmark: the last step of the main path that they began while it was
//! still to do. The next step is the first from there on that is not done. A player with no
//! bookmark starts after the strongest opponent that they have beaten without help.

use wuzi_engine::Level;

use super::{Chapter, MAIN_PATH, RENJU_BRANCH, Step, chapters};
use crate::progress::Progress;

/// The path ends with a win over this level.
const LAST_OPPONENT: Level = Level::Expert;

impl Progress {
    /// Returns the stars that a step has earned.
    pub fn step_stars(&self, step: Step) -> usize {
        match step {
            Step::Lesson(topic) => self.lesson_stars(topic),
            Step::Puzzles(set) => self.round_stars(set.id),
            Step::Beat(level) => self.stars(level),
        }
    }

    /// Says whether a step is done. A level need not be beaten once a stronger one has been.
    pub fn is_done(&self, step: Step) -> bool {
        let is_outgrown = matches!(step, Step::Beat(level) if self.has_outgrown(level));
        is_outgrown || self.step_stars(step) > 0
    }

    /// Counts the steps of a chapter that are done.
    pub fn steps_done(&self, chapter: &Chapter) -> usize {
        chapter.steps.iter().filter(|&&step| self.is_done(step)).count()
    }

    /// Notes that the player has chosen a step, so that the path goes on from there. Doing a step
    /// again moves nothing.
    pub fn begin_step(&mut self, step: Step) {
        let Some(chapter) = step.chapter() else { return };
        self.is_on_renju_branch = *chapter == RENJU_BRANCH;
        if !self.is_on_renju_branch && !self.is_done(step) {
            self.bookmark = Some(step.id());
        }
    }

    /// Returns the step to take next. Past the path's end that is a level above Expert, until
    /// Master has been beaten.
    pub fn next_step(&self) -> Option<Step> {
        self.steps_ahead().find(|&step| !self.is_done(step))
    }

    /// Returns the step to take after one that has just ended, even if that one earned no star.
    pub fn next_step_after(&self, ended: Step) -> Option<Step> {
        self.steps_ahead().find(|&step| step != ended && !self.is_done(step))
    }

    /// Says whether the player has done any step at all.
    pub fn has_begun_path(&self) -> bool {
        chapters().any(|chapter| self.steps_done(chapter) > 0)
    }

    /// Drops the bookmark when a stronger level than its chapter's is first beaten without help.
    /// The first such win over the last opponent ends the path, wherever the player was.
    pub(crate) fn skip_ahead(&mut self, beaten: Level) {
        if beaten >= LAST_OPPONENT && !self.has_outgrown(LAST_OPPONENT) {
            self.bookmark = None;
            self.is_on_renju_branch = false;
        }
        let opponent = self.bookmarked_step().and_then(Step::chapter).and_then(Chapter::opponent);
        if opponent.is_some_and(|opponent| beaten > opponent) && !self.has_outgrown(beaten) {
            self.bookmark = None;
        }
    }

    /// Returns the steps that lie ahead of the player in order, whether they are done or not.
    fn steps_ahead(&self) -> impl Iterator<Item = Step> {
        let branch = if self.is_on_renju_branch { RENJU_BRANCH.steps } else { &[] };
        let bookmark = self.bookmarked_step();
        let own_chapter = bookmark.and_then(Step::chapter);
        let own_steps = own_chapter.map_or(&[][..], |chapter| chapter.steps);
        let rest_of_chapter = own_steps.iter().skip_while(move |&&step| Some(step) != bookmark);

        let own_number = own_chapter.and_then(Chapter::number).unwrap_or(0);
        let later_chapters = MAIN_PATH[own_number..]
            .iter()
            .filter(|chapter| !chapter.opponent().is_some_and(|level| self.has_outgrown(level)))
            .flat_map(|chapter| chapter.steps);
        let beyond = Level::ALL.into_iter().filter(|&level| level > LAST_OPPONENT).map(Step::Beat);
        branch.iter().chain(rest_of_chapter).chain(later_chapters).copied().chain(beyond)
    }

    fn bookmarked_step(&self) -> Option<Step> {
        let id = self.bookmark.as_deref()?;
        let mut steps = MAIN_PATH.iter().flat_map(|chapter| chapter.steps).copied();
        steps.find(|step| step.id() == id)
    }

    /// Says whether the player has beaten this level or a stronger one, without help.
    fn has_outgrown(&self, level: Level) -> bool {
        self.strongest_beaten() >= Some(level)
    }
}
