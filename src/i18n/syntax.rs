//! Searches a Fluent message's syntax tree. The build script uses this file too.

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};

/// The name in `$name` or in `NUMBER($name)`.
pub fn variable<'a>(inline: &InlineExpression<&'a str>) -> Option<&'a str> {
    match inline {
        InlineExpression::VariableReference { id } => Some(id.name),
        InlineExpression::FunctionReference { arguments, .. } => {
            arguments.positional.first().and_then(variable)
        }
        _ => None,
    }
}

/// Whether `wanted` is in the message's own text, in any of its variants.
pub fn has_text(pattern: &Pattern<&str>, wanted: &str) -> bool {
    pattern.elements.iter().any(|element| match element {
        PatternElement::TextElement { value }
        | PatternElement::Placeable {
            expression: Expression::Inline(InlineExpression::StringLiteral { value }),
        } => value.contains(wanted),
        PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
            variants.iter().any(|variant| has_text(&variant.value, wanted))
        }
        PatternElement::Placeable { .. } => false,
    })
}
