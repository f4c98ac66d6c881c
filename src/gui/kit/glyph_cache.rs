//! Bounds the memory that glyphs take.
//!
//! Bevy draws glyphs into an atlas of 1 MB or more for each font and size, and never frees one.

use std::any::Any;
use std::collections::{HashMap, HashSet};

use bevy::prelude::*;
use bevy::text::{ComputedTextBlock, FontAtlasKey, FontAtlasSet, FontCx, TextLayoutInfo};

/// Of atlases that no text on the screen uses. It saves drawing a panel's glyphs at each opening.
const SPARE_BYTES: usize = 8 << 20;

pub(super) fn plugin(app: &mut App) {
    (app.world_mut().resource_mut::<FontCx>().source_cache).make_shared();
    app.add_systems(Last, (keep_fonts_loaded, free_unused_atlases));
}

/// Bevy unloads a font file that no text uses. Loaded again, it counts as another font and gets new
/// atlases. The shared cache finds a file for as long as anything holds it, and this holds each.
fn keep_fonts_loaded(
    texts: Query<&ComputedTextBlock, Changed<ComputedTextBlock>>,
    mut files: Local<HashMap<u64, Box<dyn Any + Send + Sync>>>,
) {
    for line in texts.iter().flat_map(|text| text.buffer().lines()) {
        for run in line.runs() {
            let file = &run.font().data;
            files
                .entry(file.id())
                .or_insert_with(|| Box::new(file.clone()));
        }
    }
}

fn free_unused_atlases(
    mut atlases: ResMut<FontAtlasSet>,
    texts: Query<Ref<TextLayoutInfo>>,
    // The most recently used are first.
    mut order: Local<Vec<FontAtlasKey>>,
) {
    if !texts.iter().any(|text| text.is_changed()) {
        return;
    }
    let glyphs = texts.iter().flat_map(|text| &text.into_inner().glyphs);
    let used: HashSet<_> = glyphs.map(|glyph| glyph.atlas_info.texture).collect();
    let is_used = |key: &FontAtlasKey| {
        atlases[key]
            .iter()
            .any(|it| used.contains(&it.texture.id()))
    };
    let mut kept: Vec<_> = atlases.keys().copied().filter(is_used).collect();
    let bytes = |key: &FontAtlasKey| -> usize {
        let sizes = atlases[key].iter().map(|it| it.texture_atlas.size);
        sizes.map(|size| 4 * size.element_product() as usize).sum()
    };
    let mut spare = 0;
    let unused = order.iter().filter(|key| !is_used(key));
    kept.extend(unused.take_while(|key| {
        spare += bytes(key);
        spare <= SPARE_BYTES
    }));
    atlases.retain(|key, _| kept.contains(key));
    *order = kept;
}
