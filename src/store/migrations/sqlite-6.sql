-- No table changes. Each number's results move to a row of `nimsum_class_parts` for each assignment.
SELECT 1 WHERE false;
