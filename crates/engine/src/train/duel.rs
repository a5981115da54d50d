//! Quick games between two searchers, to tell whether a change helps.

use std::time::{Duration, Instant};

use wuzi_rules::Game;

use crate::budget::Limits;
use crate::search::{Query, Searcher};
use crate::selfplay::SelfPlay;
use crate::stop::Stop;

/// What one searcher has used, over all its games.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub moves: u32,
    pub nodes: u64,
    pub time: Duration,
}

/// A match between a searcher under test and its rival. In each array the one under test comes
/// first.
pub struct Duel {
    searchers: [Searcher; 2],
    limits: Limits,
    pub usage: [Usage; 2],
}

impl Duel {
    /// Starts a match in which each move has these limits.
    pub fn new(searchers: [Searcher; 2], limits: Limits) -> Self {
        Self { searchers, limits, usage: Default::default() }
    }

    /// Plays an opening once with each side first. For each game it returns whether the searcher
    /// under test won, or `None` for a draw.
    pub fn play_pair(&mut self, opening: &Game) -> [Option<bool>; 2] {
        [0, 1].map(|first| self.play(opening, first))
    }

    fn play(&mut self, opening: &Game, first: usize) -> Option<bool> {
        for searcher in &mut self.searchers {
            searcher.forget();
        }
        let mut game = opening.clone();
        let mut turn = first;
        let query = Query::for_player(self.limits);
        let mut expected = None;
        while game.stone_count() < SelfPlay::MAX_STONES {
            let start = Instant::now();
            let analysis = self.searchers[turn].search(&game, &query, &Stop::default());
            let line = analysis.lines.first()?;
            let usage = &mut self.usage[turn];
            usage.moves += 1;
            usage.nodes += analysis.nodes;
            usage.time += start.elapsed();
            // The game is over once one side has seen a win and the other agrees.
            let mover_wins = line.score.points() > 0;
            let is_under_test = turn == 0;
            let seen = line.score.is_decisive().then_some(mover_wins == is_under_test);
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
