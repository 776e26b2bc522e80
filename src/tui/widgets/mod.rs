//! The reusable parts that screens are made of, such as the board, its cursor, menus and bars.

mod board;
pub mod board_view;
pub mod chrome;
pub mod cursor;
mod fall;
pub mod lines;
pub mod menu;
pub mod moves;
pub mod narration;
mod overview;
pub mod panel;
pub mod reach_picture;
pub mod record_text;
pub mod scene;
pub mod scoreboard;
pub mod status;
pub mod stepper;
pub mod tile;
pub mod turn;
mod viewport;
pub mod zoom;
