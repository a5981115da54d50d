//! Quick games between two searchers, to tell whether a change helps.

use crate::engine::budget::{Limits, Stop};
use crate::engine::search::{Query, Searcher};
use crate::engine::selfplay::SelfPlay;
use crate::rules::Game;

pub(crate) struct Duel {
    /// The one on trial, and its rival.
    pub searchers: [Searcher; 2],
    pub limits: Limits,
}

impl Duel {
    /// Plays an opening with each side first, and gives the first searcher's points out of two.
    pub fn play_pair(&mut self, opening: &Game) -> f64 {
        self.play(opening, 0) + self.play(opening, 1)
    }

    fn play(&mut self, opening: &Game, first: usize) -> f64 {
        self.searchers.iter_mut().for_each(Searcher::forget);
        let (mut game, mut turn) = (opening.clone(), first);
        let query = Query::new(self.limits).thrifty();
        let mut expected = 0.5;
        while game.stone_count() < SelfPlay::MAX_STONES {
            let analysis = self.searchers[turn].search(&game, &query, &Stop::default());
            let Some(line) = analysis.lines.first() else { break };
            // The game is over once one side has seen a win and the other agrees.
            let chance = f64::from(if turn == 0 { line.score } else { -line.score }.chance());
            if line.score.win_in() == Some(1) || (line.score.is_decisive() && chance == expected) {
                return chance;
            }
            expected = if line.score.is_decisive() { chance } else { 0.5 };
            game.play(line.moves[0]).expect("the engine plays legal moves");
            turn = 1 - turn;
        }
        0.5
    }
}
