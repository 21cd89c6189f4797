//! Choosing among the languages that the site has.

use icu_locale::{DataLocale, Locale, LocaleCanonicalizer, LocaleFallbacker};

/// The index in `codes` of the language that best answers a tag such as `pt-BR`.
pub fn closest(codes: &[&str], tag: &str) -> Option<usize> {
    let tag = tag.trim().replace('_', "-");
    if let Some(exact) = codes.iter().position(|code| code.eq_ignore_ascii_case(&tag)) {
        return Some(exact);
    }
    // Most browsers ask for a region of a language that the site has just once, and that needs no
    // CLDR.
    let language = tag.split('-').next().unwrap_or_default();
    let mut alike =
        (0..codes.len()).filter(|&index| codes[index].split('-').next() == Some(language));
    if let (Some(only), None) = (alike.next(), alike.next()) {
        return Some(only);
    }
    let wanted = fallback_chain(&tag);
    let chains: Vec<_> = codes.iter().map(|code| fallback_chain(code)).collect();
    // At each step the language itself is best, and then one that also falls back on it.
    let at_step = |step: &DataLocale| {
        let itself = chains.iter().position(|chain| chain.first() == Some(step));
        itself.or_else(|| chains.iter().position(|chain| chain.contains(step)))
    };
    wanted.iter().find_map(at_step).or_else(|| {
        // The same language in another script is better than none.
        let language = wanted.first()?.language;
        chains.iter().position(|chain| chain.first().is_some_and(|it| it.language == language))
    })
}

/// CLDR's steps from a tag to ever more general ones: `es-MX`, `es-419`, `es`. Empty if it is no
/// tag.
fn fallback_chain(tag: &str) -> Vec<DataLocale> {
    let Ok(mut locale) = tag.parse::<Locale>() else { return Vec::new() };
    LocaleCanonicalizer::new_common().canonicalize(&mut locale);
    let mut steps =
        LocaleFallbacker::new().for_config(Default::default()).fallback_for(locale.id.into());
    let mut chain = Vec::new();
    while !steps.get().is_unknown() {
        chain.push(*steps.get());
        steps.step();
    }
    chain
}

/// The index in `codes` of the language that an `Accept-Language` header likes best. The first of
/// them is the site's default.
pub fn preferred(codes: &[&str], header: &str) -> usize {
    let mut ranges: Vec<(&str, f32)> = header.split(',').filter_map(language_range).collect();
    ranges.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    let is_refused = |&index: &usize| {
        ranges.iter().any(|&(tag, weight)| weight == 0.0 && tag.eq_ignore_ascii_case(codes[index]))
    };
    let answer = |&(tag, weight): &(&str, f32)| match tag {
        _ if weight == 0.0 => None,
        "*" => (0..codes.len()).find(|index| !is_refused(index)),
        _ => closest(codes, tag).filter(|index| !is_refused(index)),
    };
    ranges.iter().find_map(answer).unwrap_or(0)
}

/// Parses one item of the header, such as `de-AT;q=0.8`, into its tag and weight.
fn language_range(item: &str) -> Option<(&str, f32)> {
    let (tag, weight) = item.split_once(';').unwrap_or((item, "q=1"));
    let weight = weight.trim().strip_prefix(['q', 'Q'])?.trim_start().strip_prefix('=')?;
    Some((tag.trim(), weight.trim().parse().ok().filter(|weight| (0.0..=1.0).contains(weight))?))
}

#[cfg(test)]
mod tests {
    #[test]
    fn regions_and_weights_are_followed() {
        let codes = ["en", "de", "fr", "pt", "pt-pt", "zh-tw"];
        for (header, expected) in [
            ("", "en"),
            ("de-AT", "de"),
            ("pt-BR,pt;q=0.9,en;q=0.8", "pt"),
            ("PT-pt", "pt-pt"),
            ("zh", "zh-tw"),
            ("en;q=0.5, fr ; q=0.8", "fr"),
            ("fr,de", "fr"),
            ("ja,de;q=0.1", "de"),
            ("de;q=0,ja", "en"),
            ("de-CH,de;q=0,fr;q=0.2", "fr"),
            ("*,de;q=0.5", "en"),
            ("en;q=0,*", "de"),
            ("de;q=lots,fr;q=NaN,;;,pt;q=0.3", "pt"),
        ] {
            assert_eq!(codes[super::preferred(&codes, header)], expected, "{header}");
        }
    }

    #[test]
    fn scripts_regions_and_other_names_follow_cldr() {
        let codes = [
            "en", "es", "es-419", "he", "nb", "pt", "pt-pt", "sr", "sr-latn", "zh-hans", "zh-hant",
        ];
        for (tag, expected) in [
            ("zh-TW", "zh-hant"),
            ("zh-HK", "zh-hant"),
            ("zh-CN", "zh-hans"),
            ("zh", "zh-hans"),
            ("no", "nb"),
            ("nn-NO", "nb"),
            ("es-MX", "es-419"),
            ("es-ES", "es"),
            ("pt-AO", "pt-pt"),
            ("sr-Latn-RS", "sr-latn"),
            ("sr-RS", "sr"),
            ("iw", "he"),
        ] {
            assert_eq!(
                super::closest(&codes, tag).map(|index| codes[index]),
                Some(expected),
                "{tag}"
            );
        }
    }
}
