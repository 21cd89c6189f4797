//! The variables that a message uses. The build script checks English with this, and the server
//! checks a host's files.

use std::collections::BTreeSet;

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};

pub fn variables<'a>(pattern: &Pattern<&'a str>) -> BTreeSet<&'a str> {
    let expressions = pattern.elements.iter().filter_map(|element| match element {
        PatternElement::Placeable { expression } => Some(expression),
        PatternElement::TextElement { .. } => None,
    });
    expressions.flat_map(in_expression).collect()
}

fn in_expression<'a>(expression: &Expression<&'a str>) -> BTreeSet<&'a str> {
    match expression {
        Expression::Inline(inline) => in_inline(inline),
        Expression::Select { selector, variants } => variants
            .iter()
            .flat_map(|variant| variables(&variant.value))
            .chain(in_inline(selector))
            .collect(),
    }
}

fn in_inline<'a>(inline: &InlineExpression<&'a str>) -> BTreeSet<&'a str> {
    match inline {
        InlineExpression::VariableReference { id } => [id.name].into(),
        InlineExpression::FunctionReference { arguments, .. } => {
            arguments.positional.iter().flat_map(in_inline).collect()
        }
        InlineExpression::Placeable { expression } => in_expression(expression),
        _ => BTreeSet::new(),
    }
}
