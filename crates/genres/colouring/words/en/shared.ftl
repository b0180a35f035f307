### Words that several genres have. A glance gets $supposed, $follows and $broken.

glance-forced-exit = Closing one way out can leave a group a single other, and taking that may break a rule.
    .name = a look at the only other way out
    .step = { $result }: otherwise, to keep a group connected, { $follows }, and { $broken }
glance-forced-block = A cell can be the third of a 2x2 block and so settle the fourth, which may break another rule.
    .name = a look at the 2x2 blocks
    .step = { $result }: otherwise, by the 2x2 rule, { $follows }, and { $broken }

no-shaded-block = No 2x2 block is fully shaded.
    .name = the 2x2 rule for shaded cells
