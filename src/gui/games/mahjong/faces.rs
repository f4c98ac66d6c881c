//! Tiles as pictures, and short rows of them.

use art::{Hidden, Picture, Pose};
use mahjong_rules::Tile;

use crate::gui::kit::{picture, row};
use crate::gui::table::TableScene;
use crate::gui::widgets::El;

/// `None` lies face down.
pub(super) fn face(scene: &TableScene, tile: Option<Tile>, pose: Pose) -> Picture {
    match (tile, pose) {
        (Some(tile), _) if scene.settings.tile_indices => Picture::IndexedTile(tile, pose),
        (Some(tile), _) => Picture::Tile(tile, pose),
        (None, Pose::Standing | Pose::Lying) => Picture::HiddenTile(Hidden::FaceDown),
        (None, _) => Picture::HiddenTile(Hidden::FaceDownTurned),
    }
}

pub(super) fn lying(scene: &TableScene, tile: impl Into<Option<Tile>>, width: f32) -> El {
    picture(face(scene, tile.into(), Pose::Lying), width)
}

pub(super) fn side_by_side(
    scene: &TableScene,
    tiles: impl IntoIterator<Item = Tile>,
    width: f32,
) -> El {
    row(0.0).with_all(tiles.into_iter().map(|tile| lying(scene, tile, width)))
}
