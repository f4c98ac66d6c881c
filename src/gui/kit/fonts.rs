//! Finds the system's fonts for Chinese. The game ships none.

use bevy::prelude::*;
use bevy::text::FontCx;

const SIMPLIFIED: [&str; 8] = [
    "Noto Sans CJK SC",
    "Noto Sans SC",
    "Source Han Sans SC",
    "Source Han Sans CN",
    "PingFang SC",
    "Hiragino Sans GB",
    "Heiti SC",
    "Microsoft YaHei",
];
const TRADITIONAL: [&str; 7] = [
    "Noto Sans CJK TC",
    "Noto Sans TC",
    "Source Han Sans TC",
    "Source Han Sans TW",
    "PingFang TC",
    "Heiti TC",
    "Microsoft JhengHei",
];

pub(crate) struct Fonts {
    simplified: Option<FontSource>,
    traditional: Option<FontSource>,
    /// Bevy's own small font, on a system with none at all.
    latin: FontSource,
}

impl Fonts {
    pub(crate) fn find(fonts: &mut FontCx) -> Fonts {
        let simplified = covering(fonts, &SIMPLIFIED, "顺对飞");
        let traditional = covering(fonts, &TRADITIONAL, "順對飛");
        let has_sans = fonts.get_family(&FontSource::SansSerif).is_some();
        Fonts {
            simplified: simplified.clone().or(traditional.clone()),
            traditional: traditional.or(simplified),
            latin: if has_sans {
                FontSource::SansSerif
            } else {
                default()
            },
        }
    }

    pub(crate) fn has_chinese(&self) -> bool {
        self.simplified.is_some()
    }

    pub(crate) fn simplified(&self) -> &FontSource {
        self.simplified.as_ref().unwrap_or(&self.latin)
    }

    pub(crate) fn traditional(&self) -> &FontSource {
        self.traditional.as_ref().unwrap_or(&self.latin)
    }
}

/// The first of `preferred` that has all of `letters`, or else any family that does.
fn covering(fonts: &mut FontCx, preferred: &[&str], letters: &str) -> Option<FontSource> {
    let mut others: Vec<_> = fonts.collection.family_names().map(str::to_owned).collect();
    others.sort();
    let mut names = preferred
        .iter()
        .copied()
        .chain(others.iter().map(String::as_str));
    let mut covers = |name: &str| {
        let family = fonts.collection.family_by_name(name)?;
        let font = family.default_font()?;
        let file = font.load(None)?;
        let glyphs = font.charmap_index().charmap(file.as_ref())?;
        Some(
            letters
                .chars()
                .all(|letter| glyphs.map(letter).is_some_and(|glyph| glyph != 0)),
        )
    };
    let name = names.find(|name| covers(name) == Some(true))?;
    Some(FontSource::Family(name.into()))
}
