#include "platform/system_fonts.h"

#include <hb.h>

Script script_of(uint32_t character)
{
    const hb_script_t found = hb_unicode_script(hb_unicode_funcs_get_default(), character);
    Script script = {.right_to_left =
                         hb_script_get_horizontal_direction(found) == HB_DIRECTION_RTL};
    if (found != HB_SCRIPT_COMMON && found != HB_SCRIPT_INHERITED && found != HB_SCRIPT_UNKNOWN) {
        hb_tag_to_string(hb_script_to_iso15924_tag(found), script.tag);
    }
    return script;
}
