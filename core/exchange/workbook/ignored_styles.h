#pragma once

#include <orcus/spreadsheet/import_interface.hpp>

namespace parlour {

namespace sheets = orcus::spreadsheet;

/// Takes a workbook's formatting and drops it. The library crashes on an .ods file if nothing takes it.
class IgnoredStyles final : public sheets::iface::import_styles {
public:
    void set_font_count(size_t) override {}
    void set_font_bold(bool) override {}
    void set_font_italic(bool) override {}
    void set_font_name(std::string_view) override {}
    void set_font_size(double) override {}
    void set_font_underline(sheets::underline_t) override {}
    void set_font_underline_width(sheets::underline_width_t) override {}
    void set_font_underline_mode(sheets::underline_mode_t) override {}
    void set_font_underline_type(sheets::underline_type_t) override {}
    void set_font_underline_color(sheets::color_elem_t, sheets::color_elem_t, sheets::color_elem_t,
                                  sheets::color_elem_t) override {}
    void set_font_color(sheets::color_elem_t, sheets::color_elem_t, sheets::color_elem_t,
                        sheets::color_elem_t) override {}
    void set_strikethrough_style(sheets::strikethrough_style_t) override {}
    void set_strikethrough_type(sheets::strikethrough_type_t) override {}
    void set_strikethrough_width(sheets::strikethrough_width_t) override {}
    void set_strikethrough_text(sheets::strikethrough_text_t) override {}
    size_t commit_font() override { return 0; }
    void set_fill_count(size_t) override {}
    void set_fill_pattern_type(sheets::fill_pattern_t) override {}
    void set_fill_fg_color(sheets::color_elem_t, sheets::color_elem_t, sheets::color_elem_t,
                           sheets::color_elem_t) override {}
    void set_fill_bg_color(sheets::color_elem_t, sheets::color_elem_t, sheets::color_elem_t,
                           sheets::color_elem_t) override {}
    size_t commit_fill() override { return 0; }
    void set_border_count(size_t) override {}
    void set_border_style(sheets::border_direction_t, sheets::border_style_t) override {}
    void set_border_color(sheets::border_direction_t, sheets::color_elem_t, sheets::color_elem_t,
                          sheets::color_elem_t, sheets::color_elem_t) override {}
    void set_border_width(sheets::border_direction_t, double, orcus::length_unit_t) override {}
    size_t commit_border() override { return 0; }
    void set_cell_hidden(bool) override {}
    void set_cell_locked(bool) override {}
    void set_cell_print_content(bool) override {}
    void set_cell_formula_hidden(bool) override {}
    size_t commit_cell_protection() override { return 0; }
    void set_number_format_count(size_t) override {}
    void set_number_format_identifier(size_t) override {}
    void set_number_format_code(std::string_view) override {}
    size_t commit_number_format() override { return 0; }
    void set_cell_xf_count(size_t) override {}
    void set_cell_style_xf_count(size_t) override {}
    void set_dxf_count(size_t) override {}
    void set_xf_font(size_t) override {}
    void set_xf_fill(size_t) override {}
    void set_xf_border(size_t) override {}
    void set_xf_protection(size_t) override {}
    void set_xf_number_format(size_t) override {}
    void set_xf_style_xf(size_t) override {}
    void set_xf_apply_alignment(bool) override {}
    void set_xf_horizontal_alignment(sheets::hor_alignment_t) override {}
    void set_xf_vertical_alignment(sheets::ver_alignment_t) override {}
    size_t commit_cell_xf() override { return 0; }
    size_t commit_cell_style_xf() override { return 0; }
    size_t commit_dxf() override { return 0; }
    void set_cell_style_count(size_t) override {}
    void set_cell_style_name(std::string_view) override {}
    void set_cell_style_xf(size_t) override {}
    void set_cell_style_builtin(size_t) override {}
    void set_cell_style_parent_name(std::string_view) override {}
    size_t commit_cell_style() override { return 0; }
};

} // namespace parlour
