#include "support/permissions.h"

#include "support/process.h"
#include "support/test.h"

#include <glib.h>
#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/stat.h>

void programs_obey_permissions(void)
{
    prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE); /* it fails for those who have no need of it */
    set_writable("probe", false);
    ck_assert_msg(run_command(WORDS("touch", scratch_path("probe/file"))).status != 0,
                  "a folder without write permission can be written");
}

void set_writable(const char *name, bool writable)
{
    const char *folder = scratch_path(name);
    g_mkdir_with_parents(folder, 0700);
    ck_assert_int_eq(chmod(folder, writable ? 0700 : 0500), 0);
}
