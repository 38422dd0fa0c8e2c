/* Folders that really cannot be written, even when the tests run as root. */
#ifndef SUPPORT_PERMISSIONS_H
#define SUPPORT_PERMISSIONS_H

#include <stdbool.h>

/* From here on, the programs that the test starts obey permissions. The test itself may not. */
void programs_obey_permissions(void);
/* Makes the scratch folder if need be. */
void set_writable(const char *name, bool writable);

#endif
