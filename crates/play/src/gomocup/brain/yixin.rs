//! Yixin-Board's own commands.

use std::time::Instant;

use super::command::YixinCommand;
use super::search_report::ranking_lines;
use super::settings::MAX_THREADS;
use super::{Brain, Reply, SearchSummary};
use crate::gomocup::lines::point_text;

/// The largest table that Yixin-Board is to offer, as a power of two in KB. It comes to 16 GB.
const LARGEST_TABLE: u32 = 24;

impl Brain<'_> {
    pub(super) fn answer_yixin(&mut self, command: YixinCommand) -> Reply {
        match command {
            YixinCommand::ShowInfo => {
                self.settings.is_yixin_board = true;
                Ok(vec![
                    format!("MESSAGE INFO MAX_THREAD_NUM {MAX_THREADS}"),
                    format!("MESSAGE INFO MAX_HASH_SIZE {LARGEST_TABLE}"),
                ])
            }
            YixinCommand::ShowFouls => self.fouls(),
            YixinCommand::BestMoves(count) => self.best_moves(count),
            YixinCommand::ClearTable => {
                self.computer.forget();
                Ok(Vec::new())
            }
            YixinCommand::ClearBlocks => {
                self.blocked.clear();
                Ok(Vec::new())
            }
            YixinCommand::Swap2(request) => self.yixin_swap2(request),
            YixinCommand::SoosyrvOpening => self.soosyrv_opening(),
        }
    }

    /// Lists the forbidden points, each as four digits.
    fn fouls(&mut self) -> Reply {
        let rule = self.rule()?;
        let fouls = self.position()?.game_as_it_stands(rule)?.forbidden_points();
        let digits: String =
            fouls.iter().map(|(point, _)| format!("{:02}{:02}", point.x, point.y)).collect();
        Ok(vec![format!("FORBID {digits}.")])
    }

    /// Ranks the moves, and plays the best, as Yixin-Board expects.
    fn best_moves(&mut self, count: usize) -> Reply {
        let started = Instant::now();
        let blocked = self.blocked.clone();
        let analysis = self.think(|computer, game, budget, stop, report| {
            computer.analyse(game, count, &blocked, budget, stop, report)
        })?;
        let best = analysis.lines.first().ok_or("no move is legal")?;
        self.position()?.add_own_move(best.moves[0])?;
        let mut lines = ranking_lines(&analysis, self.position()?.size());
        let summary =
            SearchSummary { depth: analysis.depth, score: best.score, nodes: analysis.nodes };
        lines.extend(self.messages(summary, started));
        lines.push(point_text(best.moves[0]));
        Ok(lines)
    }
}
