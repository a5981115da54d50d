//! Quick games between two searchers, to tell whether a change helps.

use std::time::{Duration, Instant};

use wuzi_rules::Game;

use crate::budget::Limits;
use crate::search::{Query, Searcher};
use crate::selfplay::SelfPlay;
use crate::stop::Stop;

/// What one side has used.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spent {
    pub moves: u32,
    pub nodes: u64,
    pub time: Duration,
}

/// The searcher on trial comes first, and its rival second.
pub struct Duel {
    searchers: [Searcher; 2],
    limits: Limits,
    pub spent: [Spent; 2],
}

impl Duel {
    pub fn new(searchers: [Searcher; 2], limits: Limits) -> Self {
        Self { searchers, limits, spent: Default::default() }
    }

    /// Plays an opening with each side first: whether the one on trial won, or none for a draw.
    pub fn play_pair(&mut self, opening: &Game) -> [Option<bool>; 2] {
        [0, 1].map(|first| self.play(opening, first))
    }

    fn play(&mut self, opening: &Game, first: usize) -> Option<bool> {
        self.searchers.iter_mut().for_each(Searcher::forget);
        let (mut game, mut turn) = (opening.clone(), first);
        let query = Query::new(self.limits).stop_early();
        let mut expected = None;
        while game.stone_count() < SelfPlay::MAX_STONES {
            let start = Instant::now();
            let analysis = self.searchers[turn].search(&game, &query, &Stop::default());
            let line = analysis.lines.first()?;
            let spent = &mut self.spent[turn];
            spent.moves += 1;
            spent.nodes += analysis.nodes;
            spent.time += start.elapsed();
            // The game is over once one side has seen a win and the other agrees.
            let seen = line.score.is_decisive().then(|| (line.score.points() > 0) == (turn == 0));
            if line.score.win_in() == Some(1) || (seen.is_some() && seen == expected) {
                return seen;
            }
            expected = seen;
            game.play(line.moves[0]).expect("the engine plays legal moves");
            turn = 1 - turn;
        }
        None
    }
}
