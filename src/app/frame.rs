//! How each screen shares the window between the board and its panel, in layout pixels.

use bevy::prelude::*;

use super::navigation::Screen;
use super::viewport::Viewport;
use crate::rules::Size;

const MARGIN: f32 = 22.0;
/// Menus stay together in the middle of a window that is larger than this.
const MENU_PAGE: Vec2 = Vec2::new(1260.0, 800.0);

pub struct Frame {
    /// Empty on a screen without a board.
    pub board: Rect,
    pub panel: Rect,
}

impl Frame {
    pub fn new(screen: Screen, viewport: &Viewport) -> Self {
        let window = viewport.window / viewport.unit;
        let page = Rect::from_center_size(window / 2.0, window.min(MENU_PAGE));
        let page =
            Rect::from_corners(page.min + Vec2::new(48.0, 34.0), page.max - Vec2::new(44.0, 34.0));
        let beside = |width: f32| Self {
            panel: Rect::new(page.min.x, page.min.y, page.min.x + width, page.max.y),
            board: Rect::new(
                page.min.x + width + 44.0,
                page.min.y + 36.0,
                page.max.x,
                page.max.y - 36.0,
            ),
        };
        match screen {
            Screen::Board => Self::playing(window, viewport.size),
            Screen::Start => beside(440.0),
            Screen::Setup | Screen::More | Screen::PlayOn | Screen::Settings => beside(520.0),
            _ => {
                let panel =
                    Rect::from_center_size(page.center(), page.size().min(Vec2::new(940.0, 800.0)));
                Self { board: Rect::default(), panel }
            }
        }
    }

    /// The board takes no more width than it can use, and the two stay side by side in the middle.
    fn playing(window: Vec2, size: Size) -> Self {
        let panel = if window.x < 1150.0 { 350.0 } else { 376.0 };
        let room = (window - Vec2::new(panel + 3.0 * MARGIN, 2.0 * MARGIN)).max(Vec2::ONE);
        let aspect = (f32::from(size.width()) / f32::from(size.height())).max(1.0);
        let width = if size.width() > 26 { room.x } else { room.x.min(room.y * aspect) };
        let left = MARGIN + (room.x - width) / 2.0;
        let center = Vec2::new(left + width + MARGIN + panel / 2.0, window.y / 2.0);
        Self {
            board: Rect::new(left, MARGIN, left + width, MARGIN + room.y),
            panel: Rect::from_center_size(center, Vec2::new(panel, room.y.min(900.0))),
        }
    }
}
