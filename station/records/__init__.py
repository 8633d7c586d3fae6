"""What the station keeps: results, images, versions, alarms and the audit trail."""
