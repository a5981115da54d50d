//! Yixin-Board's own commands.

use std::time::Instant;

use super::progress::ranking_lines;
use super::{Brain, Reply};
use crate::gomocup::command::Yixin;
use crate::gomocup::lines::point_text;
use crate::gomocup::settings::MAX_THREADS;

/// The largest table that Yixin-Board is to offer, as a power of two in KB: 16 GB.
const LARGEST_TABLE: u32 = 24;

impl Brain<'_> {
    pub(super) fn answer_yixin(&mut self, command: Yixin) -> Reply {
        match command {
            Yixin::ShowInfo => {
                self.settings.is_yixin_board = true;
                Ok(vec![
                    format!("MESSAGE INFO MAX_THREAD_NUM {MAX_THREADS}"),
                    format!("MESSAGE INFO MAX_HASH_SIZE {LARGEST_TABLE}"),
                ])
            }
            Yixin::ShowFouls => self.fouls(),
            Yixin::BestMoves(count) => self.best_moves(count),
            Yixin::ClearTable => {
                self.computer.forget();
                Ok(Vec::new())
            }
            Yixin::ClearBlocks => {
                self.blocked.clear();
                Ok(Vec::new())
            }
            Yixin::Swap2(stage) => self.yixin_swap2(stage),
            Yixin::SoosyrvOpening => self.soosyrv_opening(),
        }
    }

    fn fouls(&mut self) -> Reply {
        let rule = self.rule()?;
        let fouls = self.position()?.game_as_it_stands(rule)?.forbidden_points();
        let digits: String =
            fouls.iter().map(|(point, _)| format!("{:02}{:02}", point.x, point.y)).collect();
        Ok(vec![format!("FORBID {digits}.")])
    }

    /// Ranks the moves, and plays the best, as Yixin-Board expects.
    fn best_moves(&mut self, count: usize) -> Reply {
        let (started, blocked) = (Instant::now(), self.blocked.clone());
        let analysis = self.think(|computer, game, budget, stop, report| {
            computer.analyse(game, (count, &blocked), budget, stop, report)
        })?;
        let best = analysis.lines.first().ok_or("no move is legal")?;
        self.position()?.add_own_move(best.moves[0])?;
        let mut lines = ranking_lines(&analysis, self.position()?.size());
        lines.extend(self.messages((analysis.depth, best.score, analysis.nodes), started));
        lines.push(point_text(best.moves[0]));
        Ok(lines)
    }
}
