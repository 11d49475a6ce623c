#include "io/chb-stock.h"

#include <gio/gio.h>

#include "rules/tables/chb-cells.h"

static GBytes *
load (const char *path)
{
  g_autoptr (GError) error = NULL;
  GBytes *bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, &error);

  g_assert_no_error (error);
  return bytes;
}

static gpointer
parse_tables (gpointer data)
{
  g_autoptr (GBytes) xml = load ("/org/chelebin/Chelebin/data/tables.xml");
  g_autoptr (GError) error = NULL;
  ChbTables *tables = chb_tables_parse (g_bytes_get_data (xml, NULL), &error);

  g_assert_no_error (error);
  return tables;
}

const ChbTables *
chb_stock_tables (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, parse_tables, NULL);
}
